#include "sandbox/server/init.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "sandbox/common/channel.hpp"
#include "sandbox/server/drain.hpp"
#include "sandbox/server/meter.hpp"
#include "sandbox/server/mounts.hpp"
#include "sandbox/server/program.hpp"

namespace gavel::sandbox {
namespace {

using namespace std::chrono_literals;

constexpr Duration kFirstSample = 2ms;
constexpr Duration kHeartbeat = 1s;

Fd watch_children() {
  sigset_t ended;
  sigemptyset(&ended);
  sigaddset(&ended, SIGCHLD);
  check(sigprocmask(SIG_BLOCK, &ended, nullptr), "sigprocmask");
  return Fd(check(signalfd(-1, &ended, SFD_CLOEXEC | SFD_NONBLOCK), "signalfd"));
}

class Run {
 public:
  Run(int socket, const RunCgroup& cgroup, const Filter& filter)
      : socket_(socket), cgroup_(cgroup), filter_(filter), children_(watch_children()) {
    check(setpgid(0, 0), "setpgid");
    mount_fresh_folders();
  }

  // Without a file for it, standard output joins the log.
  Reply execute(const Request& request, Fd input, Fd output) {
    Fd& destination = request.conversing ? partner_ : output_file_;
    destination = std::move(output);
    if (!request.input.empty()) input = open_in_store(request.input);
    cgroup_.limit_memory(request.limits.memory);
    enter_jail(request);
    if (!input) input = open_at(AT_FDCWD, "/dev/null", O_RDONLY);
    if (request.keep_folder) folder_ = open_at(AT_FDCWD, ".", O_PATH);

    Meter meter(request, cgroup_);
    const bool linked = !request.output_link.empty();
    const int printed = partner_                  ? partner_.get()
                        : output_file_ && !linked ? output_.writer()
                                                  : errors_.writer();
    program_ = start_program(
        request, cgroup_, {input.get(), printed, errors_.writer(), linked ? output_.writer() : -1});
    partner_ = Fd();  // so that the partner sees the end if the program closes its output
    watch(request.limits, request.conversing, meter);
    meter.stop_clock();
    kill(-1, SIGKILL);
    reap(0);
    drain(request.limits, meter);

    Reply reply{.usage = meter.finish(), .log = std::move(log_)};
    reply.usage.exit_code = WIFEXITED(*status_) ? WEXITSTATUS(*status_) : 0;
    reply.usage.signal = WIFSIGNALED(*status_) ? WTERMSIG(*status_) : 0;
    reply.usage.allocation_refused = refused_ || refusal_left_a_trace(request, reply.usage);
    return reply;
  }

  int folder() const { return folder_.get(); }

 private:
  // Returns when the program has ended or has passed a limit.
  void watch(const Limits& limits, bool conversing, Meter& meter) {
    const Clock::time_point start = Clock::now();
    Clock::time_point next_sample = start + kFirstSample;
    Clock::time_point next_heartbeat = start + kHeartbeat;
    Clock::time_point rest_until = start + kFirstSample;
    Bytes shared_room = limits.memory;

    while (!status_ && !meter.over_limit()) {
      Clock::time_point now = Clock::now();
      const bool resting = now < rest_until;
      std::array<pollfd, 5> events{{{socket_, POLLIN, 0},
                                    {children_.get(), POLLIN, 0},
                                    {filter_.allocation_requests(), POLLIN, 0},
                                    {output_.reader(), POLLIN, 0},
                                    {errors_.reader(), POLLIN, 0}}};
      const auto pause = (resting ? std::min(rest_until, next_sample) : next_sample) - now;
      const timespec timeout{0, std::max<long>(0, std::chrono::nanoseconds(pause).count())};
      check(ppoll(events.data(), resting ? 3 : 5, &timeout, nullptr), "poll");

      if (events[1].revents != 0) reap(WNOHANG);
      if (events[0].revents != 0) {
        if (!receive<Request>(socket_)) throw std::runtime_error("the worker has gone");
        if (!status_) meter.cancel();
        return;
      }
      if (status_) return;
      now = Clock::now();
      // Before anything that wakes the program, which would then always look runnable.
      if (now >= next_sample) {
        meter.sample();
        if (conversing) next_heartbeat = now;
        next_sample = Clock::now() + std::min<Clock::duration>(now - start, kSampleGap);
      }
      if ((events[2].revents & POLLIN) != 0 && !filter_.grant_allocation(shared_room))
        refused_ = true;
      if (drain(limits, meter)) rest_until = now + std::min(output_.rest(), errors_.rest());
      if (now >= next_heartbeat) {
        send(socket_, Reply{.heartbeat = true, .waiting = meter.waiting()});
        next_heartbeat = now + kHeartbeat;
      }
    }
  }

  void reap(int options) {
    signalfd_siginfo ignored{};
    while (read(children_.get(), &ignored, sizeof ignored) > 0) {
    }
    int status = 0;
    for (pid_t child = 0; (child = waitpid(-1, &status, options | __WALL)) > 0;) {
      if (child == program_ && !status_) status_ = status;
    }
  }

  bool drain(const Limits& limits, Meter& meter) {
    const bool printed = output_file_ && output_.move_to_file(output_file_.get(), limits.output);
    meter.count_output(output_.total());
    return errors_.keep_start(log_, kLogLimit) || printed;
  }

  // Two refusals are not system calls: a runtime's, and that of global arrays too large to load,
  // which the kernel reports as a segmentation fault.
  bool refusal_left_a_trace(const Request& request, const Usage& usage) const {
    struct stat marker{};
    return usage.died() &&
           (lstat(kRefusalMarker, &marker) == 0 ||
            (usage.signal == SIGSEGV && largest_segment(request.command[0]) > machine_memory()));
  }

  int socket_;
  const RunCgroup& cgroup_;
  const Filter& filter_;
  Fd children_;
  Drain output_;
  Drain errors_;
  Fd output_file_;
  Fd partner_;
  Fd folder_;
  std::string log_;
  pid_t program_ = 0;
  std::optional<int> status_;
  bool refused_ = false;
};

}  // namespace

bool serve_one_run(int socket, const RunCgroup& cgroup, const Filter& filter) noexcept {
  try {
    try {
      check(prctl(PR_SET_PDEATHSIG, SIGKILL), "prctl");
      Run run(socket, cgroup, filter);
      auto request = receive<Request>(socket);
      // The end of a run that had ended by itself.
      while (request && request->message.command.empty()) request = receive<Request>(socket);
      if (!request) return false;
      Reply reply =
          run.execute(request->message, std::move(request->fds[0]), std::move(request->fds[1]));
      send(socket, std::move(reply), {run.folder(), -1});
      return true;
    } catch (const std::exception& error) {
      send(socket, Reply{.fault = error.what()});
      return false;
    }
  } catch (...) {
    return false;
  }
}

}  // namespace gavel::sandbox
