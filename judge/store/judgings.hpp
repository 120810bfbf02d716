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
};

// The oldest waiting submission of the user whose last turn is longest ago; else a rejudging.
std::optional<Lease> take_judging(Database& database, const std::string& worker);
// Gives false, and changes nothing, if the lease is no longer the latest.
bool finish_judging(Database& database, const Lease& lease, const Report& report);
// Ends every lease: for a daemon that starts or stops. Gives how many there were.
int requeue_unfinished(Database& database);

// These leave out rejudgings, which wait for all others.
std::int64_t queue_length(Database& database);
// 1 for the next, unless others arrive.
std::int64_t queue_position(Database& database, std::int64_t user, std::int64_t judging);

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
