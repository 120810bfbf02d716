#pragma once

#include <functional>
#include <set>
#include <thread>

#include "judge/base/file_store.hpp"

namespace gavel {

// Keeps a store tidy on a thread of its own: every few minutes, and sooner as the disk fills.
class Janitor {
 public:
  // `needed` gives the hashes of the blobs to keep. Without it, they are a cache too.
  Janitor(const FileStore& store, Bytes cache_cap, std::function<std::set<std::string>()> needed);

 private:
  void tidy(bool short_of_room, bool blobs_too) const;

  const FileStore& store_;
  Bytes cache_cap_;
  std::function<std::set<std::string>()> needed_;
  std::jthread thread_;
};

}  // namespace gavel
