#include "sandbox/client/folder.hpp"

#include <fcntl.h>
#include <sys/stat.h>

namespace gavel::sandbox {
namespace {

constexpr int kDeepestFolder = 32;

// Every process of the run is dead, so nothing changes between looking and opening.
void walk(int folder, const std::string& prefix, int depth, const FileVisitor& visit) {
  for (const std::string& name : list_at(folder, ".")) {
    struct stat entry{};
    if (fstatat(folder, name.c_str(), &entry, AT_SYMLINK_NOFOLLOW) != 0) continue;
    if (!S_ISREG(entry.st_mode) && !S_ISDIR(entry.st_mode)) continue;
    const Fd file(openat(folder, name.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    if (!file && errno == EACCES) continue;
    check(file.get(), name);
    if (S_ISREG(entry.st_mode)) {
      visit(prefix + name, file, Bytes{entry.st_size});
    } else if (depth < kDeepestFolder) {
      walk(file.get(), prefix + name + "/", depth + 1, visit);
    }
  }
}

}  // namespace

void for_each_regular_file(const Fd& folder, const FileVisitor& visit) {
  walk(folder.get(), "", 0, visit);
}

}  // namespace gavel::sandbox
