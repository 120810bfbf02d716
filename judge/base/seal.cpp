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

Seal seal_of(const fs::path& file) {
  std::error_code missing;
  const fs::file_time_type time = fs::last_write_time(file, missing);
  if (missing || time - floor<std::chrono::seconds>(time) != mark_of_this_boot())
    return Seal::broken;
  return Clock::now() - time < kSealRenewal ? Seal::fresh : Seal::aged;
}

void seal(const fs::path& file, fs::file_time_type checked) {
  // A file that cannot be sealed, as in a read-only backup, is only checked again.
  std::error_code refused;
  if (fs::last_write_time(file, refused) != checked) return;
  fs::last_write_time(file, floor<std::chrono::seconds>(Clock::now()) + mark_of_this_boot(),
                      refused);
}

}  // namespace gavel
