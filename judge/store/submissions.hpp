#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/model/grade.hpp"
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
  std::string course;           // may be empty
  std::int64_t assignment = 0;  // may be 0
  Timestamp time = now();
};

// A submission, with the judging that holds.
struct Submission {
  std::int64_t id = 0;
  std::int64_t user_id = 0;
  std::string user;
  std::string full_name;
  std::string problem;
  std::string course;
  std::int64_t assignment = 0;
  std::string language;
  Timestamp submitted;
  std::optional<Timestamp> due;  // for this student
  std::int64_t judging_id = 0;
  std::int64_t version_id = 0;
  std::int64_t version = 0;
  bool stale = false;  // the problem has a later version
  std::string status;
  std::optional<Result> result;  // once done
};

struct Judging {
  std::int64_t id = 0;
  std::int64_t version_id = 0;
  std::int64_t version = 0;
  std::int64_t rejudge = 0;
  std::string worker;
  Timestamp finished;
  Result result;
};

struct SourceFile {
  std::string filename;
  std::string text;
};

// Stores and queues it. Gives nothing if its user has sent `per_minute` within a minute.
std::optional<std::int64_t> add_submission(Database& database, const NewSubmission& submission,
                                           std::optional<int> per_minute);

std::optional<Submission> find_submission(Database& database, std::int64_t id);
// In the order given.
std::vector<Submission> find_submissions(Database& database, const std::vector<std::int64_t>& ids);
SourceFile source_of(Database& database, std::int64_t id);
// Those that are done, the newest first.
std::vector<Judging> list_judgings(Database& database, std::int64_t submission);
Report report_of(Database& database, const Judging& judging);
// For each problem that the user has tried, whether it is solved.
std::map<std::string, bool> problems_tried(Database& database, std::int64_t user);

}  // namespace gavel::store
