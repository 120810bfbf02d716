#include "sandbox/server/processes.hpp"

#include <fcntl.h>
#include <linux/kcmp.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "sandbox/common/posix.hpp"

namespace gavel::sandbox {
namespace {

constexpr int kProgram = 2;

struct Stat {
  char state = 0;
  int parent = 0;
  long user = 0, system = 0, children_user = 0, children_system = 0;
  int threads = 0;
};

// Fields 3, 4, 14 to 17 and 20 of proc_pid_stat(5). The name before them may hold anything.
std::optional<Stat> read_stat(const std::string& folder) {
  const auto text = try_read_at(AT_FDCWD, folder + "/stat");
  Stat stat;
  // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): the kernel wrote it
  if (!text || std::sscanf(text->c_str() + text->rfind(')') + 1,
                           " %c %d %*s %*s %*s %*s %*s %*s %*s %*s %*s %ld %ld %ld %ld %*s %*s %d",
                           &stat.state, &stat.parent, &stat.user, &stat.system, &stat.children_user,
                           &stat.children_system, &stat.threads) != 7) {
    return std::nullopt;
  }
  return stat;
}

// Memory is read from a living thread, since the first one may have ended before the others.
void look_at_threads(const std::string& folder, bool count_memory, Snapshot& snapshot) {
  for (const std::string& thread : list_at(AT_FDCWD, folder + "/task")) {
    const std::string path = folder + "/task/" + thread;
    const std::string status = try_read_at(AT_FDCWD, path + "/status").value_or("");
    if (status.find("\nState:\tR") != std::string::npos) snapshot.runnable = true;
    snapshot.sleepers.push_back(path);
    if (count_memory && status.find("\nRssAnon:") != std::string::npos) {
      count_memory = false;
      snapshot.spaces.push_back(path);
      snapshot.anonymous += KiB(number_after(status, "RssAnon:"));
      snapshot.shared += KiB(number_after(status, "RssShmem:"));
      snapshot.stack = std::max(snapshot.stack, KiB(number_after(status, "VmStk:")));
      snapshot.mapped_files =
          std::max(snapshot.mapped_files, KiB(number_after(status, "RssFile:")));
    }
    if (snapshot.runnable && !count_memory) return;
  }
}

}  // namespace

Snapshot Processes::look() {
  Snapshot snapshot;
  long ticks = 0;
  for (const std::string& name : list_at(AT_FDCWD, "/proc")) {
    const std::int64_t pid = number_after(name, "");
    const auto stat = pid > 1 ? read_stat("/proc/" + name) : std::nullopt;
    if (!stat) continue;
    snapshot.threads += stat->threads;
    const bool is_new = ticks_by_process_.insert_or_assign(name, stat->user + stat->system).second;
    if (is_new && pid > kProgram && stat->state == 'R') snapshot.newcomer_runnable = true;
    ticks += stat->user + stat->system + stat->children_user + stat->children_system;
    // Between vfork and exec, as in system(), a child shows its parent's memory.
    const bool borrows = stat->parent > 1 && syscall(SYS_kcmp, pid, stat->parent, KCMP_VM) == 0;
    look_at_threads("/proc/" + name, !borrows, snapshot);
  }
  ticks_of_living_ = ticks;
  return snapshot;
}

Duration Processes::cpu(Duration of_newcomers) const {
  long ever_seen = 0;
  for (const auto& [process, ticks] : ticks_by_process_) ever_seen += ticks;
  const Duration tick(1'000'000 / sysconf(_SC_CLK_TCK));
  return std::max(ever_seen * tick + of_newcomers, ticks_of_living_ * tick);
}

bool waits_on_descriptor(const Snapshot& snapshot) {
  for (const std::string& thread : snapshot.sleepers) {
    long call = -1;
    unsigned long first = 0;
    unsigned long second = 0;
    const std::string line = try_read_at(AT_FDCWD, thread + "/syscall").value_or("");
    // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): the kernel wrote it
    if (std::sscanf(line.c_str(), "%ld %lx %lx", &call, &first, &second) != 3) continue;
    switch (call) {
      case SYS_read:
      case SYS_readv:
      case SYS_write:
      case SYS_writev:
      case SYS_epoll_pwait:
#ifdef SYS_epoll_wait
      case SYS_epoll_wait:
#endif
        return true;
      // With no descriptors, these are ways to sleep.
      case SYS_pselect6:
        if (first > 0) return true;
        break;
#ifdef SYS_poll
      case SYS_poll:
#endif
      case SYS_ppoll:
        if (second > 0) return true;
        break;
      default:
        break;
    }
  }
  return false;
}

void count_shared_pages_once(Snapshot& snapshot) {
  std::map<std::string, std::string> counts;
  for (const std::string& folder : snapshot.spaces) {
    counts[folder] = try_read_at(AT_FDCWD, folder + "/smaps_rollup").value_or("");
  }
  snapshot.anonymous = snapshot.shared = {};
  for (const auto& [folder, shares] : counts) {
    // One that has ended meanwhile has left its share to those counted after it.
    if (number_after(try_read_at(AT_FDCWD, folder + "/statm").value_or(""), "") == 0) continue;
    snapshot.anonymous += KiB(number_after(shares, "Pss_Anon:"));
    snapshot.shared += KiB(number_after(shares, "Pss_Shmem:"));
  }
}

}  // namespace gavel::sandbox
