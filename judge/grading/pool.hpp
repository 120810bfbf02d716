#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "judge/grading/worker.hpp"

namespace gavel {

// The processors that this process may use, one of each physical core first.
struct Processors {
  Processors();

  std::vector<int> ids;
  int cores = 0;
};

// Workers, each with a thread and, if there are enough, a processor of its own.
class Pool {
 public:
  using Task = std::function<void(Worker&)>;
  // Does one piece of outside work, and says whether there was any. Must not throw.
  using Feed = std::function<bool(Worker&, std::size_t index)>;

  // Throws sandbox::Fault if a sandbox cannot start.
  Pool(const Site& site, int size);
  ~Pool();

  const Site& site() const { return site_; }
  std::size_t size() const { return workers_.size(); }

  // Runs task(worker, 0) to task(worker, count - 1), and waits. After a failure it starts no
  // more, and throws that of the lowest index. Do not call it from a task.
  void for_each(std::size_t count, const std::function<void(Worker&, std::size_t)>& task);
  // The same for one task that a person waits for: it goes ahead of all those of `for_each`.
  void run(const Task& task);
  // For when there is nothing else to do. One that is interrupted for other work starts again
  // later.
  void when_idle(Task task);

  // Workers take turns between the feed and the tasks. `wake` says that it may have more.
  void set_feed(Feed feed);
  void wake();
  // For another reader of the same feed. It must be quick and must not call back.
  void on_wake(std::function<void()> listener);
  // For when there is nothing else to do, on up to half of the workers. When other work comes and
  // no worker is free, it gets sandbox::Interrupted, which it must catch.
  void set_background(Feed feed);
  void wake_background();
  // For a process that lives long enough to gain from work for idle time.
  void allow_idle_work() { has_idle_time_ = true; }
  bool has_idle_time() const { return has_idle_time_; }

  // Starts the task on up to `most` workers that are idle now. It is interrupted like background
  // work. `recall` interrupts what is left of a borrower's, and waits for it.
  void lend(const void* borrower, std::size_t most, const Task& task);
  void recall(const void* borrower);

  // Interrupts all work, and waits for the threads. Waiting callers get sandbox::Interrupted.
  void stop();

 private:
  void await(std::deque<Task>& tasks, std::size_t count,
             const std::function<void(Worker&, std::size_t)>& task);
  void work(std::size_t index);
  // Gives false if it was interrupted.
  bool run_interruptibly(std::size_t index, const void* borrower, const Task& task,
                         std::unique_lock<std::mutex>& lock);
  std::size_t lent_to(const void* borrower) const;
  void run_idle_task(std::size_t index, std::unique_lock<std::mutex>& lock);
  bool run_background(std::size_t index, std::unique_lock<std::mutex>& lock);
  bool run_loan(std::size_t index, std::unique_lock<std::mutex>& lock);
  void make_room(std::size_t needed);
  bool run_next(Worker& worker, std::deque<Task>& tasks, std::unique_lock<std::mutex>& lock);

  const Site& site_;
  std::vector<std::unique_ptr<Worker>> workers_;
  std::vector<std::thread> threads_;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Task> urgent_tasks_;
  std::deque<Task> tasks_;
  std::deque<Task> idle_tasks_;
  std::vector<std::size_t> at_idle_tasks_;  // workers, in the order that they began
  Feed feed_;
  Feed background_;
  std::function<void()> listener_;
  std::atomic<bool> has_idle_time_ = false;
  std::deque<std::pair<const void*, Task>> loans_;
  // Borrowers by worker. For idle tasks and background work, the borrower is the pool itself.
  std::map<std::size_t, const void*> interruptible_;
  std::condition_variable returned_;
  std::size_t waiting_ = 0;
  std::size_t called_ = 0;  // of those that wait, for work that has come
  std::uint64_t wakes_ = 0;
  bool stopping_ = false;
};

}  // namespace gavel
