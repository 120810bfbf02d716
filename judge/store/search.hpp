// The verdict log.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/store/database.hpp"

namespace gavel::store {

struct SubmissionFilter {
  std::optional<std::int64_t> id;
  std::optional<std::int64_t> user_id;
  std::optional<std::string> course;  // empty for practice
  std::optional<std::int64_t> assignment;
  std::optional<std::string> problem;
  std::optional<std::string> language;
  std::optional<std::string> verdict;
  std::optional<std::string> status;
  bool stale = false;
  std::optional<Timestamp> from;
  std::optional<Timestamp> until;       // not itself
  std::optional<std::int64_t> before;   // the id of a submission
  std::vector<std::string> other_than;  // problems
};

// The newest `limit` that pass any of the filters, the newest first.
std::vector<std::int64_t> search_submissions(Database& database,
                                             const std::vector<SubmissionFilter>& filters,
                                             std::int64_t limit);

}  // namespace gavel::store
