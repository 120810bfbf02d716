#include "judge/queue/places.hpp"

#include "judge/store/judgings.hpp"

namespace gavel {
namespace {

constexpr std::size_t kLongQueue = 100;

}  // namespace

QueuePlaces::Place QueuePlaces::of(std::int64_t judging) {
  const std::lock_guard lock(mutex_);
  const auto time = std::chrono::steady_clock::now();
  if (positions_.size() < kLongQueue || time - read_ > std::chrono::seconds(1)) {
    read_ = time;
    positions_.clear();
    for (const std::int64_t id : store::queue_order(database_)) {
      positions_.emplace(id, positions_.size() + 1);
    }
  }
  // One that has come since is taken to be the last.
  const std::size_t position = positions_.try_emplace(judging, positions_.size() + 1).first->second;
  return {position, positions_.size()};
}

}  // namespace gavel
