#pragma once

#include <functional>
#include <mutex>
#include <string>

#include "judge/grading/pool.hpp"

namespace gavel {

struct Stage {
  std::string name;
  std::size_t done = 0;
  std::size_t total = 0;
};

// The workers, for a long job whose progress someone watches.
class Workshop {
 public:
  using Watcher = std::function<void(const Stage&)>;  // called by one worker at a time

  explicit Workshop(Pool& pool, Watcher watcher = {}) : pool_(pool), watcher_(std::move(watcher)) {}

  const Site& site() const { return pool_.site(); }
  std::size_t size() const { return pool_.size(); }

  // As Pool::for_each.
  void for_each(const std::string& name, std::size_t count,
                const std::function<void(Worker&, std::size_t)>& task) {
    Stage stage{name, 0, count};
    std::mutex one_at_a_time;
    if (watcher_) watcher_(stage);
    pool_.for_each(count, [&](Worker& worker, std::size_t index) {
      task(worker, index);
      const std::lock_guard lock(one_at_a_time);
      ++stage.done;
      if (watcher_) watcher_(stage);
    });
  }

 private:
  Pool& pool_;
  Watcher watcher_;
};

}  // namespace gavel
