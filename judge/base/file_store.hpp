#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "judge/base/files.hpp"
#include "judge/model/problem.hpp"

namespace gavel {

// New work is refused below this much free disk, so that what has been accepted can be finished.
inline constexpr Bytes kRoomForNewWork = MiB(64);

// A stored file is not as it was put. That is the fault of neither a program nor a problem.
struct StoreFault : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Files by the hash of their content, and cached results by the hash of what made them.
// Entries appear whole and never change, so threads and processes may share a store. One that is
// damaged counts as missing (seal.hpp).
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
  // One that lies in `scratch` is linked, not copied, and must not be written afterwards.
  Blob put_file(const fs::path& file) const;
  bool holds(const Blob& blob) const;
  // Reads it all, whatever its seal says.
  bool is_whole(const Blob& blob) const;
  void discard(const Blob& blob) const;
  // Relative to the root. `path_of` throws a StoreFault unless it holds the blob.
  static std::string place_of(const Blob& blob);
  std::string path_of(const Blob& blob) const;
  Fd open(const Blob& blob) const;
  Mapping map(const Blob& blob) const { return Mapping(open(blob)); }

  std::optional<std::string> recall(const std::string& key) const;
  void remember(const std::string& key, std::string_view note) const;

  // Relative to the root, if the build is there and whole. Marks it as used.
  std::optional<std::string> find_build(const std::string& key) const;
  // Moves `folder`, which lies in `scratch`, into place. Hold the key's lock.
  std::string keep_build(const std::string& key, const fs::path& folder) const;
  // Held until the descriptor closes. Empty if `wait` is false and someone else holds it.
  Fd lock(const std::string& key, bool wait) const;

  bool has_room(Bytes reserve = kRoomForNewWork) const;
  // Returns once all that was put is on the disk.
  void flush() const;

 private:
  void install(const fs::path& path, const Stream& content) const;

  fs::path root_;
};

}  // namespace gavel
