#pragma once

#include <atomic>

#include "judge/grading/pipeline.hpp"
#include "judge/queue/desk.hpp"
#include "judge/queue/explainer.hpp"
#include "judge/store/submissions.hpp"

namespace gavel {

// The file's own name matters only where the problem adds files that may refer to it.
Source submitted_source(const Worker& worker, const Problem& problem, const std::string& language,
                        const store::SourceFile& file);

// Feeds this machine's workers: with explanations, and with the queue if they `judge`.
class Dispatcher {
 public:
  Dispatcher(const Desk& desk, bool judges);
  // Stops the pool, and returns what it was judging to the queue.
  ~Dispatcher();

 private:
  bool judge_next(Worker& worker, std::size_t index);
  void carry_over_passes(Worker& worker, const store::Lease& lease, const Job& job) const;
  Report judge_leased(Worker& worker, const store::Lease& lease);
  void hand_in(const store::Lease& lease, Report& report);

  const Desk& desk_;
  Explainer explainer_;
  std::atomic<bool> stopping_ = false;
};

}  // namespace gavel
