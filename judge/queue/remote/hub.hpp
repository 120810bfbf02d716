#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "judge/queue/remote/broker.hpp"

namespace gavel {

// The daemon's end of NATS, on threads of its own. It keeps trying while NATS is away, and the
// daemon's own workers go on meanwhile.
class Hub {
 public:
  // `judges` is whether the daemon has workers, which other machines are then compared with.
  Hub(const Desk& desk, bool judges);
  // Returns what other machines were judging to the queue.
  ~Hub();

 private:
  void run(const std::stop_token& stop, bool judges);
  // Returns when asked to stop. Throws on any failure.
  void serve(const std::stop_token& stop, Machines& machines);
  void serve_files(const std::stop_token& stop, const nats::Connection& nats,
                   const nats::Source& requests) const;
  void post(std::optional<nats::Message> request);

  const Desk& desk_;
  std::mutex mutex_;
  std::condition_variable_any posted_;
  std::vector<nats::Message> requests_;
  bool woken_ = false;
  std::jthread thread_;
};

}  // namespace gavel
