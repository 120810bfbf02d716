#include "judge/grading/lookahead.hpp"

#include "judge/grading/pool.hpp"

namespace gavel {

Lookahead::Lookahead(Worker& owner, std::size_t tests, bool failure_ends_job,
                     std::function<Runner(Worker&)> prepare)
    : owner_(owner),
      failure_ends_job_(failure_ends_job),
      prepare_(std::move(prepare)),
      running_(tests) {}

Lookahead::~Lookahead() {
  std::unique_lock lock(mutex_);
  paused_ = true;
  lock.unlock();
  if (owner_.pool() != nullptr) owner_.pool()->recall(this);
}

void Lookahead::run_next(const Runner& runner, std::unique_lock<std::mutex>& lock) {
  const std::size_t test = next_++;
  running_[test] = true;
  bool passed = false;
  std::exception_ptr interruption;
  lock.unlock();
  try {
    passed = runner(test);
  } catch (const sandbox::Interrupted&) {
    interruption = std::current_exception();
  } catch (const std::exception&) {
    faulted_ = true;  // the job meets the same fault if it gets this far
  }
  lock.lock();
  running_[test] = false;
  const bool failed = !passed && !interruption;
  paused_ = paused_ || failed;
  if (failed && failure_ends_job_ && owner_at_ && test < *owner_at_) {
    owner_at_.reset();
    owner_.interrupt();
  }
  changed_.notify_all();
  if (interruption) std::rethrow_exception(interruption);
}

// The verdict must not wait for this test if an earlier one fails.
void Lookahead::run_meanwhile(const Runner& own, std::unique_lock<std::mutex>& lock) {
  owner_at_ = next_;
  std::exception_ptr interruption;
  try {
    run_next(own, lock);
  } catch (const sandbox::Interrupted&) {
    interruption = std::current_exception();
  }
  if (!std::exchange(owner_at_, std::nullopt)) {
    owner_.retract();
  } else if (interruption) {
    std::rethrow_exception(interruption);
  }
}

void Lookahead::help(Worker& worker) {
  const Runner runner = prepare_(worker);
  std::unique_lock lock(mutex_);
  while (has_work()) run_next(runner, lock);
}

void Lookahead::await(std::size_t test, const Runner& own) {
  if (owner_.pool() == nullptr) return;
  std::unique_lock lock(mutex_);
  if (test >= next_) {
    next_ = test + 1;
    paused_ = faulted_;
    if (!has_work()) return;
    const std::size_t left = running_.size() - next_;
    lock.unlock();
    owner_.pool()->lend(this, left, [this](Worker& worker) { help(worker); });
    return;
  }
  while (running_[test]) has_work() ? run_meanwhile(own, lock) : changed_.wait(lock);
}

}  // namespace gavel
