#pragma once

#include <optional>
#include <string>

#include "judge/grading/pool.hpp"
#include "judge/queue/live.hpp"
#include "judge/queue/places.hpp"
#include "judge/service/access.hpp"
#include "judge/service/views.hpp"

namespace gavel {

struct SubmitRequest {
  std::string problem;
  std::optional<std::int64_t> assignment;
  std::string language;  // empty to go by the file's name
  std::string filename;
  std::string source;
  Timestamp received = now();
};

// Submitting, and reading a report. Any thread may call it; a refusal is an Error.
class SubmissionService {
 public:
  SubmissionService(Database& database, store::Problems& problems, const Access& access, Pool& pool,
                    const Live& live)
      : database_(database), problems_(problems), access_(access), pool_(pool), live_(live) {}

  // Returns once the submission is on the disk.
  json::object submit(const Caller& user, const SubmitRequest& request) const;
  // What a submission to the problem could be for, and in which languages.
  json::object choices(const Grant& grant, std::optional<std::int64_t> assignment) const;
  json::array languages() const;

  // Staff may name a judging other than the one that holds.
  json::object show(const Grant& grant, std::optional<std::int64_t> judging = std::nullopt) const;
  json::object source(const Grant& grant) const;
  json::object compare(const Grant& grant, std::int64_t other) const;

 private:
  json::object progress(const Grant& grant) const;

  Database& database_;
  store::Problems& problems_;
  const Access& access_;
  Pool& pool_;
  const Live& live_;
  mutable QueuePlaces places_{database_};
};

Audience audience_of(const Grant& grant);
// Throws an Error if it is not done, or if the caller may not see it.
store::Judging judging_of(Database& database, const Grant& grant, std::optional<std::int64_t> id);

}  // namespace gavel
