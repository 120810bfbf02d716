#include "judge/base/seal.hpp"

#include <fcntl.h>

namespace gavel {
namespace {

using Clock = fs::file_time_type::clock;

std::chrono::nanoseconds mark_of_this_boot() {
  static const std::chrono::nanoseconds mark(
      1 + std::stol(try_read_at(AT_FDCWD, "/proc/sys/kernel/random/boot_id").value().substr(0, 7),
                    nullptr, 16));
  return mark;
}

}  // namespace

Seal seal_of(const struct stat& file) {
  if (file.st_mtim.tv_nsec != mark_of_this_boot().count()) return Seal::broken;
  using Wall = std::chrono::system_clock;
  return Wall::now() - Wall::from_time_t(file.st_mtime) < kSealRenewal ? Seal::fresh : Seal::aged;
}

Seal seal_of(const fs::path& file) {
  struct stat status{};
  return stat(file.c_str(), &status) == 0 ? seal_of(status) : Seal::broken;
}

FileTimes times_of(const fs::path& path) {
  FileTimes times;
  std::error_code gone;
  if (fs::is_regular_file(path, gone)) times[path] = fs::last_write_time(path, gone);
  for (fs::recursive_directory_iterator entry(path, gone), end; entry != end;
       entry.increment(gone)) {
    if (!entry->is_directory(gone)) times[entry->path()] = entry->last_write_time(gone);
  }
  return times;
}

void seal(const fs::path& file, fs::file_time_type checked) {
  // A file that cannot be sealed, as in a read-only backup, is only checked again.
  std::error_code refused;
  if (fs::last_write_time(file, refused) != checked) return;
  fs::last_write_time(file, floor<std::chrono::seconds>(Clock::now()) + mark_of_this_boot(),
                      refused);
}

}  // namespace gavel
