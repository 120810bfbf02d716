#pragma once

#include <boost/json/value.hpp>
#include <mutex>
#include <set>

#include "judge/grading/pool.hpp"
#include "judge/store/problems.hpp"
#include "judge/store/studies.hpp"

namespace gavel {

// Feeds explanations and strength checks to workers that have nothing else to do. Stop the pool
// before it ends.
class Explainer {
 public:
  Explainer(Database& database, store::Problems& problems, Pool& pool);

 private:
  // A job's place in the queue can change while it is under way; this does not.
  using Key = std::pair<Study, std::int64_t>;
  static Key key_of(const store::StudyJob& job);

  bool study_next(Worker& worker);
  std::optional<store::StudyJob> take();
  boost::json::object study(Worker& worker, const store::StudyJob& job) const;

  Database& database_;
  store::Problems& problems_;
  std::mutex mutex_;
  std::set<Key> under_way_;
};

}  // namespace gavel
