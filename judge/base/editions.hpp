#pragma once

#include "judge/base/file_store.hpp"
#include "judge/base/seal.hpp"

namespace gavel {

// Tells, cheaply enough for every run, whether stored files are whole and still the same ones.
// One thread uses it.
class Editions {
 public:
  explicit Editions(const FileStore& store) : store_(store) {}

  // For a path within the store: a number that changes if it is replaced. Throws a StoreFault for
  // a blob or a build that is missing or damaged.
  ino_t of(const std::string& path);

 private:
  // How a build's files looked just before it was found whole. Any write changes their times.
  struct Sighting {
    ino_t folder = 0;
    FileTimes files;
  };

  void check_build(const std::string& path, ino_t folder);

  const FileStore& store_;
  std::map<std::string, Sighting> builds_;
  std::chrono::steady_clock::time_point forgotten_;
};

}  // namespace gavel
