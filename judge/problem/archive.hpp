#pragma once

#include <string>

#include "judge/problem/tree.hpp"

namespace gavel {

// Unpacks an untrusted zip or tar file into an empty folder. Only files and folders are made.
void unpack(const fs::path& archive, const fs::path& folder, const std::string& label);

// Writes the package as a tar file, within a folder of its name.
void pack(const Tree& tree, const fs::path& archive);

}  // namespace gavel
