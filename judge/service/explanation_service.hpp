#pragma once

#include "judge/grading/pool.hpp"
#include "judge/service/access.hpp"
#include "judge/service/views.hpp"

namespace gavel {

// Any thread may call it; a refusal is an Error.
class ExplanationService {
 public:
  ExplanationService(Database& database, store::Problems& problems, Pool& pool)
      : database_(database), problems_(problems), pool_(pool) {}

  // Of the judging that holds: what is done, the studies that are `pending`, and those `offered`.
  json::object show(const Grant& grant) const;
  // Puts all that apply at the front of the queue.
  json::object request(const Grant& grant) const;

 private:
  std::vector<Study> applicable(const Grant& grant) const;

  Database& database_;
  store::Problems& problems_;
  Pool& pool_;
};

}  // namespace gavel
