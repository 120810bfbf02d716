#include "judge/base/tidy.hpp"

#include <algorithm>

#include "judge/base/hash.hpp"
#include "judge/base/seal.hpp"

namespace gavel {
namespace {

// Longer than any import or backup, which hold blobs that the database does not name yet.
constexpr std::chrono::hours kGrace = std::chrono::days(1) + kSealRenewal;

bool is_abandoned(const fs::path& path) {
  std::error_code gone;
  const auto used = fs::last_write_time(path, gone);
  return !gone && used < fs::file_time_type::clock::now() - kGrace;
}

Bytes erase(const fs::path& path) {
  const Bytes size = size_on_disk(path);
  std::error_code gone;
  fs::remove_all(path, gone);
  return size;
}

}  // namespace

Bytes trim(const FileStore& store, const std::vector<fs::path>& entries, Bytes cap) {
  std::multimap<fs::file_time_type, fs::path> by_use;
  Bytes total;
  for (const fs::path& entry : entries) {
    std::error_code gone;
    by_use.emplace(fs::last_write_time(entry, gone), entry);
    total += size_on_disk(entry);
  }
  Bytes freed;
  for (const auto& [used, path] : by_use) {
    if (total - freed <= cap) break;
    const std::string key = path.filename();
    if (!is_hash(key)) continue;
    if (const Fd lock = store.lock(key, false)) freed += erase(path);
  }
  return freed;
}

Bytes trim_caches(const FileStore& store, Bytes cap, bool blobs_too) {
  std::vector<fs::path> folders{store.root() / "builds", store.root() / "notes"};
  if (blobs_too) folders.insert(folders.end(), fs::directory_iterator(store.root() / "blobs"), {});
  std::vector<fs::path> entries;
  for (const fs::path& folder : folders)
    entries.insert(entries.end(), fs::directory_iterator(folder), {});
  return trim(store, entries, cap);
}

Bytes collect_blobs(const FileStore& store, const std::set<std::string>& needed) {
  Bytes freed;
  for (const auto& entry : fs::recursive_directory_iterator(store.root() / "blobs")) {
    const std::string hash = entry.path().filename();
    if (!is_hash(hash) || needed.contains(hash)) continue;
    const Fd lock = store.lock(hash, true);
    if (is_abandoned(entry.path())) freed += erase(entry.path());
  }
  for (const fs::directory_entry& entry : fs::directory_iterator(store.scratch())) {
    if (is_abandoned(entry.path())) freed += erase(entry.path());
  }
  return freed;
}

}  // namespace gavel
