// gavel-sandbox runs programs under limits, one at a time, and measures them. A worker starts it
// with a socket as standard input and talks to it as common/protocol.hpp says.
//
// Four processes take part, each the parent of the next. Each dies with its parent.
//
//   keeper      stays outside, to create this sandbox's cgroups and to remove them at the end.
//   supervisor  sets up once what no program can change: the user, the empty network, the
//               read-only files and the system-call filter.
//   init        is new for each run, as are its process and mount namespaces, folder and cgroup.
//               It gets ready before the request arrives, starts the program, watches it, kills
//               what is left and replies. It is process 1, so that the program is not.
//   program     has no capabilities.

#include <fcntl.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <functional>

#include "sandbox/common/channel.hpp"
#include "sandbox/common/protocol.hpp"
#include "sandbox/server/cgroup.hpp"
#include "sandbox/server/filter.hpp"
#include "sandbox/server/identity.hpp"
#include "sandbox/server/init.hpp"
#include "sandbox/server/mounts.hpp"
#include "sandbox/server/program.hpp"

namespace gavel::sandbox {
namespace {

constexpr int kSocket = STDIN_FILENO;
constexpr int kNiceness = 5;
constexpr Bytes kInitStack = KiB(256);

// Nothing of the worker may reach a program: no descriptor, signal setting or terminal.
void forget_parent() {
  check(close_range(3, ~0U, 0), "close_range (Linux 5.14 or later is needed)");
  for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  // Not setsid: the kernel would weigh each session alike, whatever its priority (sched(7)).
  check(setpgid(0, 0), "setpgid");
  if (const Fd terminal(open("/dev/tty", O_RDONLY | O_NONBLOCK | O_CLOEXEC)); terminal) {
    check(ioctl(terminal.get(), TIOCNOTTY), "leave the terminal");
  }
}

// So that the daemon answers while every processor judges. Waiting is not a program's time.
void give_way() {
  check(setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + kNiceness), "setpriority");
}

void pin_to(int processor) {
  cpu_set_t only;
  CPU_ZERO(&only);
  CPU_SET(static_cast<std::size_t>(processor), &only);
  check(sched_setaffinity(0, sizeof only, &only), "use processor " + std::to_string(processor));
}

// Init borrows the supervisor's memory, which saves copying it for each run. That is safe because
// the supervisor only waits meanwhile, and ends if init does not end well.
bool run_init(std::vector<char>& stack, std::function<bool()> life) {
  const auto entry = [](void* work) {
    return (*static_cast<std::function<bool()>*>(work))() ? 0 : 1;
  };
  const pid_t init = check(clone(entry, stack.data() + stack.size(),
                                 CLONE_VM | CLONE_NEWPID | CLONE_NEWNS | SIGCHLD, &life),
                           "create namespaces");
  int status = 0;
  return waitpid(init, &status, 0) == init && status == 0;
}

void supervise(const Setup& setup, const SandboxCgroup& cgroup, Identity& identity) {
  const pid_t keeper = getppid();
  pin_to(setup.processor);
  give_way();
  cgroup.enter_as_supervisor();

  // Root mounts first, while it can still reach a private store. Others need the namespace to.
  if (!identity.started_as_root()) identity.enter_user_namespace();
  build_root(setup);
  if (identity.started_as_root()) identity.enter_user_namespace();
  check(unshare(CLONE_NEWNET | CLONE_NEWIPC | CLONE_NEWUTS), "create namespaces");
  check(sethostname("gavel", 5), "sethostname");
  withhold_privileges();
  const Filter filter(setup.cgroups.backend);

  check(prctl(PR_SET_PDEATHSIG, SIGKILL), "prctl");
  if (getppid() != keeper) return;
  send(kSocket, Reply{});

  std::vector<char> stack(kInitStack.size());
  for (;;) {
    const RunCgroup run_cgroup(cgroup);
    if (!run_init(stack, [&] { return serve_one_run(kSocket, run_cgroup, filter); })) return;
  }
}

// Runs `step`, and tells the worker if it fails.
template <class Step>
int reporting_faults(const Step& step) {
  try {
    step();
    return 0;
  } catch (const std::exception& error) {
    try {
      send(kSocket, Reply{.fault = error.what()});
    } catch (const std::system_error&) {
      return 2;  // the worker is gone
    }
    return 1;
  }
}

void keep() {
  forget_parent();
  const auto setup = receive<Setup>(kSocket);
  if (!setup) return;
  lift_inherited_limits();
  Identity identity(setup->message.uid_for_root);
  const SandboxCgroup cgroup(setup->message.cgroups, identity.host_uid());

  // An init that outlives a killed supervisor comes to us, so that we can wait for it.
  check(prctl(PR_SET_CHILD_SUBREAPER, 1), "prctl");
  if (check(fork(), "fork") == 0) {
    _exit(reporting_faults([&] { supervise(setup->message, cgroup, identity); }));
  }
  close(kSocket);
  while (wait(nullptr) > 0) {
  }
}

}  // namespace
}  // namespace gavel::sandbox

int main(int argc, char** /*argv*/) {
  if (argc != 1 || isatty(STDIN_FILENO) != 0) {
    std::fputs("gavel-sandbox is started by gavel. Try `gavel doctor`.\n", stderr);
    return 2;
  }
  return gavel::sandbox::reporting_faults(gavel::sandbox::keep);
}
