#pragma once

#include <atomic>

#include "judge/grading/pool.hpp"
#include "judge/queue/live.hpp"
#include "judge/store/judgings.hpp"
#include "judge/store/problems.hpp"

namespace gavel {

// Feeds the queue to this machine's workers. Only one may use a database at a time.
class Dispatcher {
 public:
  // Takes over what an earlier daemon left unfinished.
  Dispatcher(Database& database, store::Problems& problems, Pool& pool, Live& live);
  // Stops the pool, and returns what it was judging to the queue.
  ~Dispatcher();

 private:
  bool judge_next(Worker& worker, std::size_t index);
  Report judge_leased(Worker& worker, const store::Lease& lease);
  void store_result(const store::Lease& lease, const Report& report);

  Database& database_;
  store::Problems& problems_;
  Pool& pool_;
  Live& live_;
  std::atomic<bool> stopping_ = false;
};

}  // namespace gavel
