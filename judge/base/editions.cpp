#include "judge/base/editions.hpp"

#include <algorithm>

namespace gavel {
namespace {

// Finding a build again also marks it as used.
constexpr std::chrono::seconds kMemory{1};

}  // namespace

ino_t Editions::of(const std::string& path) {
  struct stat status{};
  const bool found = stat((store_.root().native() + "/" + path).c_str(), &status) == 0;
  if (path.starts_with("blobs/") && (!found || seal_of(status) != Seal::fresh)) {
    store_.path_of({fs::path(path).filename(), Bytes{status.st_size}});
  }
  if (path.starts_with("builds/")) check_build(path, status.st_ino);
  return status.st_ino;
}

void Editions::check_build(const std::string& path, ino_t folder) {
  if (const auto now = std::chrono::steady_clock::now(); now - forgotten_ > kMemory) {
    builds_.clear();
    forgotten_ = now;
  }
  const auto unchanged = [](const auto& file) {
    std::error_code gone;
    return fs::last_write_time(file.first, gone) == file.second;
  };
  const auto known = builds_.find(path);
  if (known != builds_.end() && known->second.folder == folder &&
      std::ranges::all_of(known->second.files, unchanged)) {
    return;
  }
  const FileTimes times = times_of(store_.root() / path);
  if (folder == 0 || !store_.find_build(fs::path(path).filename())) {
    throw StoreFault("the cached build " + (store_.root() / path).native() +
                     " is missing or damaged");
  }
  builds_[path] = {folder, times};
}

}  // namespace gavel
