#pragma once

#include <functional>
#include <string>

#include "sandbox/common/posix.hpp"
#include "sandbox/common/units.hpp"

namespace gavel::sandbox {

using FileVisitor = std::function<void(const std::string& path, const Fd& file, Bytes size)>;

// Visits the regular files beneath a folder that a program has written to. Links and pipes are
// passed over. Sizes can add up to more than the folder's limit, through holes and hard links.
void for_each_regular_file(const Fd& folder, const FileVisitor& visit);

}  // namespace gavel::sandbox
