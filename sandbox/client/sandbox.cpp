#include "sandbox/client/sandbox.hpp"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>

#include "sandbox/client/spawn.hpp"
#include "sandbox/common/channel.hpp"

namespace gavel::sandbox {
namespace {

constexpr int kStopMs = 5'000;

}  // namespace

Sandbox::Sandbox(std::string executable, Setup setup)
    : executable_(std::move(executable)),
      setup_(std::move(setup)),
      interruption_(check(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK | EFD_SEMAPHORE), "eventfd")) {}

Sandbox::~Sandbox() {
  stop();
}

void Sandbox::fail(const char* cause) {
  const std::string what = started_ ? "the sandbox failed: " : "the sandbox cannot start: ";
  stop();
  throw Fault(what + cause);
}

void Sandbox::start() {
  if (keeper_ != 0) return;
  try {
    std::array<int, 2> ends{};
    check(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()), "socketpair");
    socket_ = Fd(ends[0]);
    keeper_ = spawn(executable_, {}, Fd(ends[1]).get());
    send(socket_.get(), setup_);
  } catch (const std::runtime_error& error) {
    fail(error.what());
  }
  step();
  started_ = true;
}

Result Sandbox::run(const Request& request, Streams streams) {
  begin(request, streams);
  for (;;) {
    if (auto result = step()) return *std::move(result);
  }
}

void Sandbox::begin(const Request& request, Streams streams) {
  start();
  waiting_ = false;
  try {
    send(socket_.get(), request, {streams.input, streams.output});
  } catch (const std::runtime_error& error) {
    fail(error.what());
  }
}

void Sandbox::cancel() {
  begin({}, {});
}

void Sandbox::interrupt() {
  eventfd_write(interruption_.get(), 1);
}

bool Sandbox::retract() {
  eventfd_t ignored = 0;
  return eventfd_read(interruption_.get(), &ignored) == 0;
}

std::optional<Result> Sandbox::step() {
  try {
    std::array<pollfd, 2> ready{{{socket_.get(), POLLIN, 0}, {interruption_.get(), POLLIN, 0}}};
    if (check(TEMP_FAILURE_RETRY(poll(ready.data(), ready.size(), kSilenceMs)), "poll") == 0) {
      throw std::runtime_error("it went silent");
    }
    if (ready[1].revents != 0) {
      stop();
      throw Interrupted();
    }
    auto reply = receive<Reply>(socket_.get());
    if (!reply) throw std::runtime_error("it ended unexpectedly");
    if (!reply->message.fault.empty()) throw std::runtime_error(reply->message.fault);
    waiting_ = reply->message.waiting;
    if (reply->message.heartbeat) return std::nullopt;
    return Result{reply->message.usage, std::move(reply->message.log), std::move(reply->fds[0])};
  } catch (const std::runtime_error& error) {
    fail(error.what());
  }
}

// A sandbox whose socket closes cleans up and ends. One that is stuck is killed.
void Sandbox::stop() {
  socket_ = Fd();
  started_ = false;
  if (keeper_ == 0) return;
  const Fd keeper(static_cast<int>(syscall(SYS_pidfd_open, keeper_, 0)));
  pollfd ended{keeper.get(), POLLIN, 0};
  if (TEMP_FAILURE_RETRY(poll(&ended, 1, kStopMs)) != 1) kill(keeper_, SIGKILL);
  wait_for(std::exchange(keeper_, 0));
}

}  // namespace gavel::sandbox
