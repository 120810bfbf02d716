#pragma once

#include <memory>
#include <string>

#include "judge/problem/tree.hpp"

struct archive;

namespace gavel {

// Unpacks an untrusted zip or tar file into an empty folder, within `room`. Its list of entries is
// checked before anything is written. Links may lead only to other entries.
void unpack(const fs::path& archive, const fs::path& folder, const std::string& label, Room& room);

class ArchiveWriter {
 public:
  explicit ArchiveWriter(const fs::path& zip);
  // Writes a tar file. `take` must not throw.
  explicit ArchiveWriter(Sink take);
  ArchiveWriter(const ArchiveWriter&) = delete;
  ~ArchiveWriter();

  void add(const std::string& name, Bytes size, const Stream& content, bool executable = false);
  // Another name for an earlier entry; tar only.
  void add_link(const std::string& name, const std::string& earlier);
  void finish();

 private:
  void require(bool done) const;
  void add_header(const std::string& name, Bytes size, unsigned mode, const char* earlier);

  std::string name_;
  Sink take_;
  std::unique_ptr<archive, int (*)(archive*)> writer_;
};

// Writes the tree as a tar file, within a folder of its name.
void pack(const Tree& tree, const Sink& take);

}  // namespace gavel
