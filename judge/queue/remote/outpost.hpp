#pragma once

#include <functional>
#include <mutex>
#include <thread>

#include "judge/grading/pipeline.hpp"
#include "judge/queue/remote/nats.hpp"
#include "judge/queue/remote/wire.hpp"

namespace gavel {

// Another machine's end of NATS: a thread for each of its slots, and one for its heartbeat.
class Outpost {
 public:
  // Gives a blob's content. Throws if the daemon lacks it.
  using Download = std::function<void(const Blob&, const Sink&)>;
  // Several threads call it at once. It may throw.
  using Judge = std::function<Report(const wire::Order&, const Download&, const Progress&)>;

  // Throws an Error if NATS cannot be reached.
  Outpost(const NatsSettings& settings, wire::Hello machine, Judge judge);
  // Waits for the jobs under way, so interrupt those first.
  ~Outpost();

  // Why it cannot go on; empty while it can.
  std::string obstacle() const;

 private:
  struct Slot {
    std::optional<nats::Message> ticket;
    wire::Beat beat;
  };

  void beat();
  bool resting() const;
  void begin_rest();
  void release(Slot& slot, std::optional<Cause> cause);
  void work(const std::stop_token& stop, Slot& slot);
  // Gives nothing if it did not judge.
  std::optional<Cause> take(const std::stop_token& stop, Slot& slot, const nats::Message& ticket);
  Report judge(const std::stop_token& stop, Slot& slot, const std::string& order);
  // Asks until an answer comes. Throws sandbox::Interrupted after a stop.
  std::string insist(const std::stop_token& stop, const char* subject, std::string_view body) const;

  nats::Connection nats_;
  Duration patience_;
  wire::Hello machine_;
  Judge judge_;
  mutable std::mutex mutex_;
  std::vector<Slot> slots_;
  std::string refusal_;
  std::chrono::steady_clock::time_point rests_until_;
  std::chrono::milliseconds last_rest_{};
  bool answered_ = true;
  std::vector<std::jthread> threads_;
};

// Judges on this machine's pool, with files that it fetches, verifies and keeps.
Outpost::Judge judge_on(Pool& pool);

}  // namespace gavel
