#pragma once

#include <chrono>
#include <deque>
#include <map>
#include <mutex>
#include <string>

namespace gavel {

// Allows each key so many turns within a time. Any thread may use it.
class Throttle {
 public:
  Throttle(std::size_t turns, std::chrono::seconds within) : turns_(turns), within_(within) {}

  // Gives false, and counts nothing, past the limit.
  bool take(const std::string& key);
  // Forgets every key that starts so.
  void forgive(const std::string& prefix);

 private:
  using Clock = std::chrono::steady_clock;

  std::size_t turns_;
  std::chrono::seconds within_;
  std::mutex mutex_;
  std::map<std::string, std::deque<Clock::time_point>> taken_;
  Clock::time_point swept_;
};

}  // namespace gavel
