#include "judge/grading/pool.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sched.h>

#include <algorithm>
#include <atomic>
#include <latch>
#include <set>

#include "judge/base/log.hpp"

namespace gavel {

namespace {

// Without the lock. Gives false if it was interrupted.
bool run_task(Worker& worker, const Pool::Task& task, std::unique_lock<std::mutex>& lock) {
  bool ended = true;
  lock.unlock();
  try {
    task(worker);
  } catch (const std::runtime_error& error) {
    log_warning("task_failed", {{"cause", error.what()}});
  } catch (const sandbox::Interrupted&) {
    ended = false;
  }
  lock.lock();
  return ended;
}

}  // namespace

Processors::Processors() {
  cpu_set_t allowed;
  check(sched_getaffinity(0, sizeof allowed, &allowed), "sched_getaffinity");
  // Starting from the one we are on keeps two Gavel commands from both taking the first.
  const int here = std::max(sched_getcpu(), 0);
  std::vector<int> siblings;
  std::set<std::string> seen;
  for (int step = 0; step < CPU_SETSIZE; ++step) {
    const int id = (here + step) % CPU_SETSIZE;
    if (!CPU_ISSET(static_cast<std::size_t>(id), &allowed)) continue;
    const auto core = try_read_at(
        AT_FDCWD, fmt::format("/sys/devices/system/cpu/cpu{}/topology/thread_siblings_list", id));
    (!core || seen.insert(*core).second ? ids : siblings).push_back(id);
  }
  cores = static_cast<int>(ids.size());
  ids.insert(ids.end(), siblings.begin(), siblings.end());
}

Pool::Pool(const Site& site, int size) : site_(site) {
  const Processors processors;
  for (std::size_t index = 0; index < static_cast<std::size_t>(size); ++index) {
    workers_.push_back(
        std::make_unique<Worker>(site, processors.ids[index % processors.ids.size()], this));
    workers_.back()->sandbox().start();
  }
  for (std::size_t index = 0; index < workers_.size(); ++index) {
    threads_.emplace_back([this, index] { work(index); });
  }
}

Pool::~Pool() {
  stop();
}

void Pool::stop() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
    idle_tasks_.clear();
  }
  changed_.notify_all();
  for (const auto& worker : workers_) worker->interrupt();
  for (std::thread& thread : threads_) thread.join();
  threads_.clear();
}

bool Pool::run_next(Worker& worker, std::deque<Task>& tasks, std::unique_lock<std::mutex>& lock) {
  if (tasks.empty()) return false;
  const Task task = std::move(tasks.front());
  tasks.pop_front();
  run_task(worker, task, lock);
  return true;
}

void Pool::work(std::size_t index) {
  Worker& worker = *workers_[index];
  // Comparing one worker's output must not disturb another's program.
  cpu_set_t only;
  CPU_ZERO(&only);
  CPU_SET(static_cast<std::size_t>(worker.processor()), &only);
  sched_setaffinity(0, sizeof only, &only);

  std::unique_lock lock(mutex_);
  while (!stopping_ || !urgent_tasks_.empty() || !tasks_.empty()) {
    const std::uint64_t wakes = wakes_;
    bool busy = false;
    if (feed_ && !stopping_) {
      const Feed feed = feed_;
      lock.unlock();
      busy = feed(worker, index);
      lock.lock();
    }
    busy = run_next(worker, urgent_tasks_, lock) || run_next(worker, tasks_, lock) || busy;
    if (busy || wakes != wakes_ || run_loan(index, lock)) continue;
    if (!idle_tasks_.empty()) {
      run_idle_task(index, lock);
    } else if (!stopping_ && !run_background(index, lock) && wakes == wakes_ && !stopping_) {
      ++waiting_;
      changed_.wait(lock);
      --waiting_;
      called_ -= std::min<std::size_t>(called_, 1);
    }
  }
}

bool Pool::run_interruptibly(std::size_t index, const void* borrower, const Task& task,
                             std::unique_lock<std::mutex>& lock) {
  interruptible_[index] = borrower;
  const bool ended = run_task(*workers_[index], task, lock);
  interruptible_.erase(index);
  if (!stopping_) workers_[index]->resume();
  returned_.notify_all();
  return ended;
}

void Pool::run_idle_task(std::size_t index, std::unique_lock<std::mutex>& lock) {
  const Task task = std::move(idle_tasks_.front());
  idle_tasks_.pop_front();
  at_idle_tasks_.push_back(index);
  const bool ended = run_interruptibly(index, this, task, lock);
  std::erase(at_idle_tasks_, index);
  if (ended || stopping_) return;
  idle_tasks_.push_front(task);
  changed_.notify_one();
}

bool Pool::run_background(std::size_t index, std::unique_lock<std::mutex>& lock) {
  if (!background_ || lent_to(this) >= (workers_.size() + 1) / 2) return false;
  bool busy = false;
  run_interruptibly(
      index, this, [&, feed = background_](Worker& worker) { busy = feed(worker, index); }, lock);
  return busy;
}

bool Pool::run_loan(std::size_t index, std::unique_lock<std::mutex>& lock) {
  if (loans_.empty()) return false;
  const auto [borrower, task] = std::move(loans_.front());
  loans_.pop_front();
  run_interruptibly(index, borrower, task, lock);
  return true;
}

std::size_t Pool::lent_to(const void* borrower) const {
  return static_cast<std::size_t>(std::ranges::count_if(
      interruptible_, [&](const auto& loan) { return loan.second == borrower; }));
}

void Pool::lend(const void* borrower, std::size_t most, const Task& task) {
  const std::lock_guard lock(mutex_);
  for (; most > 0 && waiting_ > called_ + loans_.size(); --most) {
    loans_.emplace_back(borrower, task);
    changed_.notify_one();
  }
}

void Pool::recall(const void* borrower) {
  std::unique_lock lock(mutex_);
  std::erase_if(loans_, [&](const auto& loan) { return loan.first == borrower; });
  for (const auto& [index, holder] : interruptible_) {
    if (holder == borrower) workers_[index]->interrupt();
  }
  returned_.wait(lock, [&] { return lent_to(borrower) == 0; });
}

void Pool::on_wake(std::function<void()> listener) {
  const std::lock_guard lock(mutex_);
  listener_ = std::move(listener);
}

// Hold the lock.
void Pool::make_room(std::size_t needed) {
  ++wakes_;
  const std::size_t free = std::min(waiting_ - called_, needed);
  called_ += free;
  if (free == needed) return;
  // Otherwise a trickle of work would let no idle task finish.
  const bool spare_eldest = !at_idle_tasks_.empty() && interruptible_.size() > needed - free;
  for (const auto& loan : interruptible_) {
    if (!spare_eldest || loan.first != at_idle_tasks_[0]) workers_[loan.first]->interrupt();
  }
}

void Pool::await(std::deque<Task>& tasks, std::size_t count,
                 const std::function<void(Worker&, std::size_t)>& task) {
  std::vector<std::exception_ptr> failures(count);
  std::atomic<bool> failed = false;
  // Shared, because the last task may still be inside count_down when the wait ends.
  const auto left = std::make_shared<std::latch>(static_cast<std::ptrdiff_t>(count));
  {
    const std::lock_guard lock(mutex_);
    if (stopping_) throw sandbox::Interrupted();
    for (std::size_t index = 0; index < count; ++index) {
      tasks.emplace_back([&, left, index](Worker& worker) {
        try {
          if (!failed) task(worker, index);
        } catch (...) {
          failures[index] = std::current_exception();
          failed = true;
        }
        left->count_down();
      });
    }
    make_room(count);
  }
  changed_.notify_all();
  left->wait();
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

void Pool::for_each(std::size_t count, const std::function<void(Worker&, std::size_t)>& task) {
  await(tasks_, count, task);
}

void Pool::run(const Task& task) {
  await(urgent_tasks_, 1, [&](Worker& worker, std::size_t) { task(worker); });
}

void Pool::when_idle(Task task) {
  const std::lock_guard lock(mutex_);
  idle_tasks_.push_back(std::move(task));
  ++wakes_;
  changed_.notify_one();
}

void Pool::set_feed(Feed feed) {
  const std::lock_guard lock(mutex_);
  feed_ = std::move(feed);
  ++wakes_;
  changed_.notify_all();
}

void Pool::set_background(Feed feed) {
  const std::lock_guard lock(mutex_);
  background_ = std::move(feed);
  ++wakes_;
  changed_.notify_all();
}

void Pool::wake_background() {
  const std::lock_guard lock(mutex_);
  ++wakes_;
  changed_.notify_all();
}

void Pool::wake() {
  const std::lock_guard lock(mutex_);
  if (listener_) listener_();
  if (!feed_) return;
  make_room(1);
  changed_.notify_one();
}

}  // namespace gavel
