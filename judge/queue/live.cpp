#include "judge/queue/live.hpp"

namespace gavel {
namespace {

// Quick tests are reported in batches, so that watching does not slow judging.
constexpr std::chrono::milliseconds kLeastGap{100};

}  // namespace

void Live::start(std::int64_t judging) {
  const std::lock_guard lock(mutex_);
  entries_[judging] = {{.revision = 1}, std::chrono::steady_clock::now()};
  tell(judging);
}

void Live::add(std::int64_t judging, const TestResult& test) {
  const std::lock_guard lock(mutex_);
  Entry& entry = entries_[judging];
  entry.state.tests.push_back(test);
  if (const auto now = std::chrono::steady_clock::now(); now - entry.told >= kLeastGap) {
    entry.told = now;
    ++entry.state.revision;
    tell(judging);
  }
}

void Live::finish(std::int64_t judging) {
  const std::lock_guard lock(mutex_);
  entries_.erase(judging);
  tell(judging);
}

Live::State Live::state(std::int64_t judging) const {
  const std::lock_guard lock(mutex_);
  const auto entry = entries_.find(judging);
  return entry == entries_.end() ? State() : entry->second.state;
}

std::shared_ptr<void> Live::watch(std::int64_t judging, std::function<void()> changed) {
  const std::lock_guard lock(mutex_);
  const auto place = watchers_.emplace(judging, std::move(changed));
  return {this, [place](Live* live) {
            const std::lock_guard erasing(live->mutex_);
            live->watchers_.erase(place);
          }};
}

void Live::tell(std::int64_t judging) const {
  const auto [first, last] = watchers_.equal_range(judging);
  for (auto watcher = first; watcher != last; ++watcher) watcher->second();
}

}  // namespace gavel
