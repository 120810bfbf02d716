// The queue.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/model/report.hpp"
#include "judge/store/database.hpp"

namespace gavel::store {

// A worker's right to store one judging's result.
struct Lease {
  std::int64_t judging_id = 0;
  std::int64_t attempt = 0;
  std::int64_t submission_id = 0;
  std::int64_t version_id = 0;
  std::string language;
  std::string source;
  std::string filename;
  std::int64_t user_id = 0;
  bool rejudging = false;
  Timestamp submitted;
  Timestamp started;
  std::string worker;
};

struct Abilities {
  std::vector<std::string> languages;        // empty for all
  std::vector<std::int64_t> unfit_versions;  // of problems
};

// The first in turn that the worker can judge. Rejudgings wait for all others.
std::optional<Lease> take_judging(Database& database, const std::string& worker,
                                  const Abilities& abilities = {});
std::vector<Lease> open_leases(Database& database);

// These change nothing, and give false or 0, if the lease is no longer the latest.
bool finish_judging(Database& database, const Lease& lease, const Report& report);
// Records the lease's worker.
bool hand_over(Database& database, const Lease& lease);
// Gives how many the judging has had.
int count_failure(Database& database, const Lease& lease);
void give_back(Database& database, const Lease& lease);

// The waiting judgings, without rejudgings.
std::vector<std::int64_t> queue_order(Database& database);

struct QueueState {
  struct UnderWay {
    std::string worker;
    std::int64_t submission = 0;
    Timestamp started;
  };

  std::int64_t waiting = 0;
  std::int64_t rejudging = 0;
  std::optional<Timestamp> oldest;
  std::vector<UnderWay> under_way;
};

QueueState queue_state(Database& database);

}  // namespace gavel::store
