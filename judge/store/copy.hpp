// Whole database files.
#pragma once

#include "judge/base/files.hpp"

namespace gavel::store {

// Copies one moment of a database that may be in use. `to` appears whole, and is on the disk.
void copy_database(const fs::path& from, const fs::path& to);

}  // namespace gavel::store
