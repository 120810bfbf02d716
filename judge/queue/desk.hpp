#pragma once

#include "judge/grading/pool.hpp"
#include "judge/queue/live.hpp"
#include "judge/queue/metrics.hpp"
#include "judge/store/problems.hpp"
#include "judge/store/studies.hpp"

namespace gavel {

// A judging that has lost this many workers or sandboxes ends as JE.
inline constexpr int kMostFailures = 6;

inline constexpr std::string_view kLocalWorker = "local-";
std::string worker_name(std::size_t index);

Report report_of_lost_worker();
Report report_of_interruption();

// Takes the reports of all workers, here and on other machines. Any thread may use it. Only one may
// use a database at a time.
class Desk {
 public:
  enum class Ending { stale, queued_again, done };

  // Takes over what an earlier daemon left unfinished.
  Desk(Database& data, store::Problems& versions, Pool& workers, Live& progress, Metrics& counts);

  // Stores the verdict, or puts the judging back if the report says nothing about the program.
  Ending settle(const store::Lease& lease, Report& report) const;
  // Call it once that is committed.
  void announce(const store::Lease& lease, const Report& report, Ending ending) const;
  void take_back_remote_leases() const { take_back(false); }

  Database& database;
  store::Problems& problems;
  Pool& pool;
  Live& live;
  Metrics& metrics;

 private:
  void take_back(bool local_too) const;
  std::vector<Study> studies_after(const store::Lease& lease, const Report& report) const;
};

}  // namespace gavel
