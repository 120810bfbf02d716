#pragma once

#include <sys/types.h>

#include <array>
#include <optional>
#include <stdexcept>

#include "sandbox/common/posix.hpp"
#include "sandbox/common/protocol.hpp"

namespace gavel::sandbox {

// The sandbox failed. It says nothing about the program.
struct Fault : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// `Sandbox::interrupt` was called. Not a runtime_error, so that handlers of failures let it pass.
struct Interrupted : std::exception {
  const char* what() const noexcept override { return "interrupted"; }
};

struct Streams {
  int input = -1;   // used unless the request names a file; the program may change what it is
  int output = -1;  // a file that gets standard output from offset 0; without one the log does
};

struct Result {
  Usage usage;
  std::string log;
  Fd folder;  // if the request asked for it; read it with `for_each_regular_file`
};

// A running sandbox sends a heartbeat every second.
inline constexpr int kSilenceMs = 30'000;

// One warm gavel-sandbox. It starts on first use, and again after a fault.
// One thread uses it; any thread may call `interrupt`.
class Sandbox {
 public:
  Sandbox(std::string executable, Setup setup);
  Sandbox(const Sandbox&) = delete;
  ~Sandbox();

  // These two throw Fault or Interrupted.
  void start();
  Result run(const Request& request, Streams streams = {});

  // `run` in steps, for watching two sandboxes at once. After `begin`, call `step` whenever one of
  // `events` is readable, until it gives the result. `cancel` makes that come soon.
  void begin(const Request& request, Streams streams);
  std::array<int, 2> events() const { return {socket_.get(), interruption_.get()}; }
  std::optional<Result> step();
  bool waiting() const { return waiting_; }  // as of the last heartbeat
  void cancel();
  // Gives up on a run in any state.
  void stop();

  // Ends the run under way and refuses later ones, until each call has been retracted.
  void interrupt();
  // Gives false if there was none.
  bool retract();

  // The keeper process, or 0.
  pid_t process() const { return keeper_; }

 private:
  [[noreturn]] void fail(const char* cause);

  std::string executable_;
  Setup setup_;
  Fd interruption_;
  Fd socket_;
  pid_t keeper_ = 0;
  bool started_ = false;
  bool waiting_ = false;
};

}  // namespace gavel::sandbox
