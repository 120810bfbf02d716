#pragma once

#include <boost/json/value.hpp>

#include "judge/cli/commands.hpp"
#include "judge/problem/workshop.hpp"

namespace gavel::cli {

// A bar, on a terminal.
void show_stage(const Stage& stage);

// Prints one verified problem: its table of submissions by groups, unless `json` is set, and its
// warnings and errors. Gives the exit status that it calls for.
Exit print_inspection(const boost::json::value& problem, bool json);

// Such as "2 s, 256 MiB".
std::string limits_of(const boost::json::value& problem);

}  // namespace gavel::cli
