// A daemon with the bundled problems: how soon it is ready again, and its memory when idle.

#include <fcntl.h>
#include <fmt/core.h>

#include <csignal>

#include "bench/classroom.hpp"
#include "bench/table.hpp"

namespace gavel::testing {
namespace {

constexpr int kRestarts = 5;

// Proportional set size, which counts a shared page once.
double family_memory_mb(pid_t parent) {
  std::vector<pid_t> family = descendants(parent);
  family.push_back(parent);
  std::int64_t kib = 0;
  for (const pid_t process : family) {
    const auto sizes = try_read_at(AT_FDCWD, fmt::format("/proc/{}/smaps_rollup", process));
    if (sizes) kib += number_after(*sizes, "Pss:");
  }
  return static_cast<double>(kib) * 1024 / 1e6;
}

}  // namespace

void print_daemon_rows() {
  Daemon daemon("bundled_problems: true\n");
  daemon.start();
  await_warmth(daemon);
  std::vector<double> times;
  for (int restart = 0; restart < kRestarts; ++restart) {
    daemon.stop(SIGTERM);
    times.push_back(time_ms([&] { daemon.start(); }));
    await_warmth(daemon);
  }
  print_cells({"Ready after a restart", "", "", in_ms(median(times)), "", "200 ms"});
  print_cells({"Idle memory, with the sandboxes", "", "",
               fmt::format("{:.0f} MB", family_memory_mb(daemon.process().id())), "", "50 MB"});
}

}  // namespace gavel::testing
