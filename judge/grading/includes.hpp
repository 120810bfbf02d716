#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gavel {

// The NAME of each line `#include <NAME>` that a C or C++ source starts with, comments aside.
// It stops when in doubt.
std::vector<std::string> leading_includes(std::string_view source);

}  // namespace gavel
