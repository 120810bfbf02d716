#pragma once

#include "judge/base/file_store.hpp"
#include "judge/grading/languages.hpp"
#include "judge/problem/package.hpp"
#include "judge/problem/tree.hpp"

namespace gavel {

// Reads an ICPC 2025-09 package and stores its files. Runs nothing.
// Throws an Error for a mistake in it, and for what Gavel cannot judge faithfully.
Package read_icpc_package(const Tree& tree, const FileStore& store, const Languages& languages);

}  // namespace gavel
