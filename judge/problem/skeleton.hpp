#pragma once

#include <string>
#include <vector>

#include "judge/base/files.hpp"

namespace gavel {

// Writes a small working package into a new or empty folder, and gives its files' names.
std::vector<std::string> write_skeleton(const fs::path& folder);

// A version 4 UUID, from 32 or more hexadecimal digits.
std::string uuid_from(std::string digits);

}  // namespace gavel
