#pragma once

#include "judge/service/rejudge_service.hpp"

namespace gavel {

// Each person has one check for a problem, which only they see, since it lists their students.
// Any thread may call it; a refusal is an Error.
class StrengthService {
 public:
  StrengthService(Database& database, store::Problems& problems, const Access& access,
                  const RejudgeService& rejudges, Pool& pool)
      : database_(database),
        problems_(problems),
        access_(access),
        rejudges_(rejudges),
        pool_(pool) {}

  json::object start(const Grant& grant) const;
  json::object show(const Grant& grant) const;
  // Makes a new version with the suspect's input as a test, and starts the rejudge. Waits for a
  // worker.
  json::object close_hole(const Grant& grant, std::int64_t suspect) const;

 private:
  store::Ids accepted_submissions(const Grant& grant) const;

  Database& database_;
  store::Problems& problems_;
  const Access& access_;
  const RejudgeService& rejudges_;
  Pool& pool_;
};

}  // namespace gavel
