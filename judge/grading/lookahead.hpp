#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <vector>

#include "judge/grading/worker.hpp"

namespace gavel {

// Has idle workers run a job's tests before their turn. The job still asks for them in order, so
// its result is that of one worker alone. A helper that is needed elsewhere leaves its test to the
// job.
class Lookahead {
 public:
  // Runs the test with this index and keeps its result. Gives whether it passed.
  using Runner = std::function<bool(std::size_t)>;

  // `prepare` is called on each helper's thread.
  Lookahead(Worker& owner, std::size_t tests, bool failure_ends_job,
            std::function<Runner(Worker&)> prepare);
  Lookahead(const Lookahead&) = delete;
  // Calls the helpers off, and waits until they have let go.
  ~Lookahead();

  // Returns once no helper is at this test, or will be. Until then it does later tests with `own`.
  void await(std::size_t test, const Runner& own);

 private:
  void help(Worker& worker);
  // These expect the lock.
  bool has_work() const { return !paused_ && next_ < running_.size(); }
  void run_next(const Runner& runner, std::unique_lock<std::mutex>& lock);
  void run_meanwhile(const Runner& own, std::unique_lock<std::mutex>& lock);

  Worker& owner_;
  bool failure_ends_job_;
  std::function<Runner(Worker&)> prepare_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<bool> running_;
  std::size_t next_ = 0;
  bool paused_ = false;                  // after a failure, until the job shows that it goes on
  std::optional<std::size_t> owner_at_;  // a test that it runs early; reset to call it off
  std::atomic<bool> faulted_ = false;
};

}  // namespace gavel
