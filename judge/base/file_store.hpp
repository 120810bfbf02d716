#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/base/files.hpp"
#include "judge/model/problem.hpp"

namespace gavel {

// Files by the hash of their content, and cached results by the hash of what made them.
// Entries appear whole and never change, so threads and processes may share a store.
//
//   blobs/AB/HASH   test data, sources and documents
//   builds/KEY/     compiled programs and precompiled headers
//   notes/KEY       small results, such as the blob that a generator call gave
//   tmp/            work in progress
class FileStore {
 public:
  // Only its owner can enter `folder`. The root lies within and is readable by all, because a
  // sandbox that root started reads it as another user.
  explicit FileStore(const fs::path& folder);

  const fs::path& root() const { return root_; }
  fs::path scratch() const { return root_ / "tmp"; }

  Blob put(const Stream& content) const;
  Blob put(std::string_view content) const { return put(stream_of(content)); }
  bool holds(const Blob& blob) const;
  // Relative to the root. Throws if the blob is missing or has the wrong size.
  std::string path_of(const Blob& blob) const;
  Fd open(const Blob& blob) const;
  Mapping map(const Blob& blob) const { return Mapping(open(blob)); }

  std::optional<std::string> recall(const std::string& key) const;
  void remember(const std::string& key, std::string_view note) const;

  // Relative to the root, if the build is there and whole.
  std::optional<std::string> find_build(const std::string& key) const;
  // Moves `folder`, which lies in `scratch`, into place. Hold the key's lock.
  std::string keep_build(const std::string& key, const fs::path& folder) const;
  // Held until the descriptor closes. Empty if `wait` is false and someone else holds it.
  Fd lock(const std::string& key, bool wait) const;

  // Returns once all that was put is on the disk.
  void flush() const;

 private:
  void install(const fs::path& path, const Stream& content) const;

  fs::path root_;
};

}  // namespace gavel
