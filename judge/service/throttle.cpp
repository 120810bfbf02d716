#include "judge/service/throttle.hpp"

namespace gavel {

bool Throttle::take(const std::string& key) {
  const std::lock_guard lock(mutex_);
  const Clock::time_point time = Clock::now();
  if (time - swept_ > within_) {
    std::erase_if(taken_, [&](const auto& each) { return time - each.second.back() > within_; });
    swept_ = time;
  }
  std::deque<Clock::time_point>& times = taken_[key];
  while (!times.empty() && time - times.front() > within_) times.pop_front();
  if (times.size() >= turns_) return false;
  times.push_back(time);
  return true;
}

void Throttle::forgive(const std::string& prefix) {
  const std::lock_guard lock(mutex_);
  auto at = taken_.lower_bound(prefix);
  while (at != taken_.end() && at->first.starts_with(prefix)) at = taken_.erase(at);
}

}  // namespace gavel
