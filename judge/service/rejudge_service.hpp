#pragma once

#include "judge/grading/pool.hpp"
#include "judge/service/log_service.hpp"

namespace gavel {

// Any thread may call it; a refusal is an Error.
class RejudgeService {
 public:
  RejudgeService(Database& database, const Access& access, const LogService& log, Pool& pool)
      : database_(database), access_(access), log_(log), pool_(pool) {}

  // Starts one for each course that the selection reaches. `written` is the selection as given.
  json::object start(const Caller& user, const Selection& selection,
                     const json::object& written) const;
  json::object list(const Caller& user, store::Slice slice) const;
  // While it is open, with the verdicts and grades that would move: the first `most` of each.
  json::object show(const Grant& grant, std::int64_t most) const;
  // Doing the same again changes nothing.
  json::object close(const Grant& grant, bool apply) const;

 private:
  json::array moved_grades(const store::Rejudge& rejudge,
                           const std::vector<store::VerdictChange>& changes) const;

  Database& database_;
  const Access& access_;
  const LogService& log_;
  Pool& pool_;
};

}  // namespace gavel
