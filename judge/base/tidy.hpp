// Keeps a store from growing without end.
#pragma once

#include <set>

#include "judge/base/file_store.hpp"

namespace gavel {

// Removes entries of the store, those unused for longest first, until they take at most `cap`.
// Gives what it freed.
Bytes trim(const FileStore& store, const std::vector<fs::path>& entries, Bytes cap);
// The same for all builds, notes and perhaps blobs.
Bytes trim_caches(const FileStore& store, Bytes cap, bool blobs_too = false);

// Removes the blobs that are not among the `needed` hashes and that nothing has used for a day,
// and work in progress of that age. Gives what it freed.
Bytes collect_blobs(const FileStore& store, const std::set<std::string>& needed);

}  // namespace gavel
