#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/model/report.hpp"
#include "judge/store/database.hpp"

namespace gavel::store {

struct NewSubmission {
  std::int64_t user_id = 0;
  std::string problem;
  std::int64_t version_id = 0;
  std::string language;
  std::string_view source;
  std::string filename;
};

// A submission, with its latest judging.
struct Submission {
  std::int64_t id = 0;
  std::int64_t user_id = 0;
  std::string user;
  std::string problem;
  std::string language;
  Timestamp submitted;
  std::int64_t judging_id = 0;
  std::int64_t version_id = 0;
  std::int64_t version = 0;
  std::string status;
  std::string worker;
  std::optional<Report> report;  // once done; in a list, only its verdict and points
};

struct SubmissionFilter {
  std::optional<std::int64_t> user_id;
  std::optional<std::string> problem;
  std::optional<std::string> language;
  std::optional<std::string> verdict;
  std::optional<std::string> status;
  std::optional<std::int64_t> before;  // an id
  std::int64_t limit = 50;
};

// Stores and queues it. Gives nothing if its user has sent `per_minute` within a minute.
std::optional<std::int64_t> add_submission(Database& database, const NewSubmission& submission,
                                           std::optional<int> per_minute);

std::optional<Submission> find_submission(Database& database, std::int64_t id);
// The newest first.
std::vector<Submission> list_submissions(Database& database, const SubmissionFilter& filter);
std::string source_of(Database& database, std::int64_t id);

}  // namespace gavel::store
