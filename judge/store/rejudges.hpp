#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/store/grades.hpp"

namespace gavel::store {

// In SQL: the judging j would take over for the submission s. A judge error never does, nor does a
// judging older than the one that holds.
inline constexpr const char* kSupersedes = "j.verdict != 'JE' AND j.id > s.judging_id";

struct Rejudge {
  std::int64_t id = 0;
  std::string user;
  std::string course;  // empty for practice submissions
  std::string selection;
  std::string status;
  Timestamp created;
  std::int64_t total = 0;
  std::int64_t waiting = 0;
  bool outdated = false;  // it is open, and one of its problems has changed again
};

// Queues the submissions on their problems' latest versions, behind new submissions. An open
// rejudge of the same selection and versions is extended instead. Gives the id.
std::int64_t start_rejudge(Database& database, std::int64_t user, const std::string& course,
                           const std::string& selection, const Ids& submissions);
std::optional<Rejudge> find_rejudge(Database& database, std::int64_t id);
// The newest first.
std::vector<Rejudge> list_rejudges(Database& database);

struct VerdictChange {
  std::int64_t submission = 0;
  std::int64_t judging = 0;
  std::int64_t user = 0;
  std::int64_t assignment = 0;
  Result after;  // a JE here is not applied
};

// What has come out differently so far.
std::vector<VerdictChange> list_changes(Database& database, std::int64_t rejudge);

// Credits follow.
void apply_rejudge(Database& database, std::int64_t id);
void discard_rejudge(Database& database, std::int64_t id);

}  // namespace gavel::store
