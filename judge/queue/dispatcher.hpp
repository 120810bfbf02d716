#pragma once

#include <atomic>

#include "judge/grading/pipeline.hpp"
#include "judge/grading/pool.hpp"
#include "judge/queue/explainer.hpp"
#include "judge/queue/live.hpp"
#include "judge/store/judgings.hpp"
#include "judge/store/problems.hpp"
#include "judge/store/submissions.hpp"

namespace gavel {

std::string worker_name(std::size_t index);
// The file's own name matters only where the problem adds files that may refer to it.
Source submitted_source(const Worker& worker, const Problem& problem, const std::string& language,
                        const store::SourceFile& file);

// Feeds the queue to this machine's workers. Only one may use a database at a time.
class Dispatcher {
 public:
  // Takes over what an earlier daemon left unfinished.
  Dispatcher(Database& database, store::Problems& problems, Pool& pool, Live& live);
  // Stops the pool, and returns what it was judging to the queue.
  ~Dispatcher();

 private:
  bool judge_next(Worker& worker, std::size_t index);
  void carry_over_passes(Worker& worker, const store::Lease& lease, const Job& job) const;
  Report judge_leased(Worker& worker, const store::Lease& lease);
  std::vector<Study> studies_after(const store::Lease& lease, const Report& report) const;
  void store_result(const store::Lease& lease, const Report& report);

  Database& database_;
  store::Problems& problems_;
  Pool& pool_;
  Live& live_;
  Explainer explainer_;
  std::atomic<bool> stopping_ = false;
};

}  // namespace gavel
