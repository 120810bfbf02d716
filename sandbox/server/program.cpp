#include "sandbox/server/program.hpp"

#include <elf.h>
#include <fcntl.h>
#include <linux/sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <stdexcept>

#include "sandbox/server/mounts.hpp"

namespace gavel::sandbox {
namespace {

constexpr rlim_t kOpenFiles = 256;
// The supervisor and init belong to the same user, and count against RLIMIT_NPROC.
constexpr rlim_t kOwnProcesses = 2;

bool set_limit(int resource, rlim_t value) {
  const rlimit both{value, value};
  return setrlimit(resource, &both) == 0;
}

struct Launch {
  const Limits& limits;
  const RunCgroup& cgroup;
  std::array<int, 4> streams;
  std::vector<char*> arguments;
  std::vector<char*> environment;
  int failures;
  bool compiled;  // rather than a part of the toolchain

  // May share its memory with init, so it makes system calls and nothing else.
  [[noreturn]] void become_program() const noexcept {
    sigset_t none;
    sigemptyset(&none);
    // Only a core size of exactly 1 also keeps a dump from the host's crash reporter. It cannot
    // be set where the hard limit is 0.
    set_limit(RLIMIT_CORE, 1);
    if (sigprocmask(SIG_SETMASK, &none, nullptr) == 0 && dup2(streams[0], 0) == 0 &&
        dup2(streams[1], 1) == 1 && dup2(streams[2], 2) == 2 &&
        close_range(3, ~0U, CLOSE_RANGE_CLOEXEC) == 0 &&
        (streams[3] < 0 || dup2(streams[3], kLinkedOutput) >= 0) &&
        set_limit(RLIMIT_STACK, limits.stack.size()) &&
        set_limit(RLIMIT_FSIZE, limits.files.size()) && set_limit(RLIMIT_NOFILE, kOpenFiles) &&
        set_limit(RLIMIT_NPROC, static_cast<rlim_t>(limits.processes) + kOwnProcesses) &&
        cgroup.join()) {
      execve(arguments[0], arguments.data(), environment.data());
      // A source can make its own executable unloadable, and that is the program's failure.
      const int refusal = errno;
      if (compiled && refusal != ENOMEM && refusal != EAGAIN && refusal != ENFILE &&
          refusal != E2BIG && access(arguments[0], X_OK) == 0) {
        _exit(126);
      }
      errno = refusal;
    }
    const int error = errno;
    _exit(write(failures, &error, sizeof error) < 0 ? 126 : 127);
  }

  // Returns once the child has called exec or has ended.
  pid_t spawn() const {
    pid_t child = 0;
    if (cgroup.backend() == Backend::cgroup_v2) {
      clone_args how{.flags = CLONE_INTO_CGROUP | CLONE_VFORK,
                     .exit_signal = SIGCHLD,
                     .cgroup = static_cast<__u64>(cgroup.folder())};
      child = static_cast<pid_t>(syscall(SYS_clone3, &how, sizeof how));
    } else {
      child = vfork();  // NOLINT(bugprone-unsafe-functions): posix_spawn cannot set limits
    }
    if (child == 0) become_program();
    return child;
  }
};

}  // namespace

pid_t start_program(const Request& request, const RunCgroup& cgroup, std::array<int, 4> streams) {
  std::array<int, 2> ends{};
  check(pipe2(ends.data(), O_CLOEXEC | O_NONBLOCK), "pipe");
  const Fd failure(ends[0]);
  const Fd failure_writer(ends[1]);

  const Launch launch{request.limits,
                      cgroup,
                      streams,
                      c_strings(request.command),
                      c_strings(request.environment),
                      failure_writer.get(),
                      request.command.at(0).starts_with("/run/")};
  check(prctl(PR_SET_THP_DISABLE, request.huge_pages ? 0 : 1, 0, 0, 0), "choose the page size");
  const pid_t program = check(launch.spawn(), "start a process");
  if (int error = 0; read(failure.get(), &error, sizeof error) > 0) {
    throw std::system_error(error, std::generic_category(), "start " + request.command.at(0));
  }
  return program;
}

void lift_inherited_limits() {
  const std::array<std::pair<int, const char*>, 5> limits{{{RLIMIT_STACK, "-s"},
                                                           {RLIMIT_FSIZE, "-f"},
                                                           {RLIMIT_AS, "-v"},
                                                           {RLIMIT_DATA, "-d"},
                                                           {RLIMIT_CPU, "-t"}}};
  for (const auto& [resource, option] : limits) {
    if (set_limit(resource, RLIM_INFINITY)) continue;
    throw std::runtime_error(std::string("a hard `ulimit ") + option +
                             "` would cut programs short\nfix: start Gavel without it, or set only "
                             "the soft limit, with `ulimit -S`");
  }
}

Bytes largest_segment(const std::string& executable) {
  const Fd file(open(executable.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
  Elf64_Ehdr header{};
  if (pread(file.get(), &header, sizeof header, 0) != sizeof header ||
      std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0) {
    return {};
  }
  std::size_t largest = 0;
  for (std::size_t index = 0; index < header.e_phnum; ++index) {
    Elf64_Phdr segment{};
    const auto offset = static_cast<off_t>(header.e_phoff + index * sizeof segment);
    if (pread(file.get(), &segment, sizeof segment, offset) > 0 && segment.p_type == PT_LOAD) {
      largest = std::max<std::size_t>(largest, segment.p_memsz);
    }
  }
  return bytes(largest);
}

}  // namespace gavel::sandbox
