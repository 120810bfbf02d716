// Where Gavel's files are.
#pragma once

#include <string>

#include "judge/base/files.hpp"
#include "judge/cli/commands.hpp"
#include "judge/grading/config.hpp"

namespace gavel::cli {

// Empty if it is not set.
std::string environment(const char* name);

fs::path data_folder(const Options& options);
fs::path cache_folder();
fs::path login_file();
fs::path own_program();
fs::path bundled_problems();

Config load_config(const Options& options);
std::string read_source(const Options& options);

}  // namespace gavel::cli
