#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "judge/model/report.hpp"

namespace gavel {

// The tests of judgings under way, which reach the database only at the end.
// Any thread may use it.
class Live {
 public:
  struct State {
    std::int64_t revision = 0;  // 0 while queued; rises whenever watchers are told
    std::vector<TestResult> tests;
  };

  void start(std::int64_t judging);
  void add(std::int64_t judging, const TestResult& test);
  void finish(std::int64_t judging);
  State state(std::int64_t judging) const;

  // Calls `changed` on a worker's thread, for as long as the result is kept. It must be quick and
  // must not call back.
  [[nodiscard]] std::shared_ptr<void> watch(std::int64_t judging, std::function<void()> changed);

 private:
  struct Entry {
    State state;
    std::chrono::steady_clock::time_point told;
  };

  void tell(std::int64_t judging) const;

  mutable std::mutex mutex_;
  std::map<std::int64_t, Entry> entries_;
  std::multimap<std::int64_t, std::function<void()>> watchers_;
};

}  // namespace gavel
