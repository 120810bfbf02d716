#include "judge/grading/conversation.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <tuple>

#include "judge/grading/relay.hpp"

namespace gavel {
namespace {

using Clock = std::chrono::steady_clock;
using sandbox::Limit;

constexpr int kPipeBytes = 1 << 20;
// Waiting for this long without a break is a deadlock, however long the wall limit is.
constexpr Duration kCertain = std::chrono::seconds(3);
constexpr Duration kLongestStep = std::chrono::milliseconds(15);

// One party, with the pipe that it writes to. We keep the reading ends, so that nobody meets a
// broken pipe. We also keep the program's writing end, so that the interactor learns of the
// program's end only when we let it.
struct Side {
  explicit Side(sandbox::Sandbox& sandbox) : box(sandbox) {
    std::tie(reader, writer) = make_pipe();
    fcntl(reader.get(), F_SETPIPE_SZ, kPipeBytes);
  }
  Side(const Side&) = delete;
  // A run that is still under way would be taken for the next one.
  ~Side() {
    if (!result) box.stop();
  }

  void begin(sandbox::Request request, const Side& other) {
    request.conversing = true;
    box.begin(request, {other.reader.get(), writer.get()});
  }

  sandbox::Sandbox& box;
  Fd reader;
  Fd writer;
  Relay relay;  // between those two, when recording
  std::optional<sandbox::Result> result;
};

bool ended_well(const sandbox::Usage& usage, int exit_code) {
  return usage.exceeded == Limit::none && usage.signal == 0 && usage.exit_code == exit_code;
}

bool is_readable(int socket) {
  pollfd event{socket, POLLIN, 0};
  return check(TEMP_FAILURE_RETRY(poll(&event, 1, 0)), "poll") > 0;
}

class Referee {
 public:
  Referee(Side& program, Side& interactor, Duration patience)
      : program_(program), interactor_(interactor), patience_(patience) {}

  Conversation run() {
    while (!program_.result || !interactor_.result) wait();
    program_.relay.finish();
    interactor_.relay.finish();
    if (deadlocked_ && program_.result->usage.exceeded == Limit::cancelled) {
      program_.result->usage.exceeded = Limit::wall;
    }
    return {*std::move(program_.result), *std::move(interactor_.result), interactor_first_};
  }

 private:
  void wait() {
    const auto socket = [](const Side& side) { return side.result ? -1 : side.box.events()[0]; };
    // Output that nobody is left to read is thrown away.
    Side* unheard = program_.result ? &interactor_ : interactor_.result ? &program_ : nullptr;
    std::array<pollfd, 5> events{{{socket(interactor_), POLLIN, 0},
                                  {socket(program_), POLLIN, 0},
                                  {unheard != nullptr ? unheard->reader.get() : -1, POLLIN, 0},
                                  program_.relay.event(),
                                  interactor_.relay.event()}};
    outdated_ = outdated_ && is_readable(socket(interactor_));
    const auto ready = TEMP_FAILURE_RETRY(poll(events.data(), events.size(), sandbox::kSilenceMs));
    if (check(ready, "poll") == 0) throw sandbox::Fault("the sandbox failed: it went silent");
    if (events[2].revents != 0) {
      std::array<char, 65536> ignored;
      if (check(read(events[2].fd, ignored.data(), ignored.size()), "read") == 0)
        unheard->reader = Fd();
    }
    for (Side* side : {&interactor_, &program_}) {
      if (side->relay.step() && side != unheard) outdated_ = true;
    }
    if (events[0].revents != 0) hear_interactor();
    if (events[1].revents != 0) hear_program();
  }

  bool interactor_waits() const { return interactor_.box.waiting() && !outdated_; }

  void hear_interactor() {
    interactor_.result = interactor_.box.step();
    if (interactor_.result) {
      interactor_first_ = program_.writer && !deadlocked_;
      const sandbox::Usage& usage = interactor_.result->usage;
      if (!program_.result && !ended_well(usage, 0) && !ended_well(usage, 42))
        program_.box.cancel();
    } else if (!program_.result || !program_.writer) {
      watch_for_deadlock();
    } else if (interactor_waits() && ++waits_since_failure_ == 2) {
      // It has read all that the failed program wrote, and found no fault. The first heartbeat
      // could have been sent before the program's last words.
      program_.writer = Fd();
    }
  }

  void hear_program() {
    program_.result = program_.box.step();
    outdated_ = outdated_ || program_.result.has_value();
    if (program_.result && (deadlocked_ || ended_well(program_.result->usage, 0))) {
      program_.writer = Fd();
    }
  }

  void watch_for_deadlock() {
    const Clock::time_point now = Clock::now();
    const auto step = std::min<Clock::duration>(now - std::exchange(heard_, now), kLongestStep);
    if (!interactor_waits() || (!program_.result && !program_.box.waiting())) {
      unbroken_ = {};
      return;
    }
    stuck_ += step;
    unbroken_ += step;
    if (stuck_ <= patience_ && unbroken_ <= kCertain) return;
    // An interactor that still waits once the program has gone is stuck by itself.
    (program_.result ? interactor_ : program_).box.cancel();
    deadlocked_ = deadlocked_ || !program_.result;
    stuck_ = unbroken_ = {};
  }

  Side& program_;
  Side& interactor_;
  Duration patience_;
  Clock::time_point heard_ = Clock::now();
  Clock::duration stuck_{};
  Clock::duration unbroken_{};
  int waits_since_failure_ = 0;
  // The interactor's unread heartbeats may date from when it was only waiting for a relay, or from
  // before the program's end.
  bool outdated_ = false;
  bool deadlocked_ = false;
  bool interactor_first_ = false;
};

}  // namespace

Conversation hold_conversation(sandbox::Sandbox& program_box, const sandbox::Request& program,
                               sandbox::Sandbox& interactor_box, const sandbox::Request& interactor,
                               Recording recording) {
  Transcript transcript;
  Side program_side(program_box);
  Side interactor_side(interactor_box);
  if (recording == Recording::on) {
    program_side.relay = Relay(program_side.writer, transcript, "> ");
    interactor_side.relay = Relay(interactor_side.writer, transcript, "< ");
  }
  interactor_side.begin(interactor, program_side);
  interactor_side.writer = Fd();
  program_side.begin(program, interactor_side);
  Conversation talk = Referee(program_side, interactor_side, program.limits.wall).run();
  talk.transcript = transcript.text();
  return talk;
}

}  // namespace gavel
