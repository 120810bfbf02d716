#pragma once

#include "judge/service/access.hpp"
#include "judge/service/views.hpp"

namespace gavel {

// A transaction that can be committed only with an entry in the audit log.
class Audited {
 public:
  Audited(Database& database, const Grant& grant);
  Audited(Database& database, std::int64_t user, std::string course)
      : database_(database), transaction_(database), user_(user), course_(std::move(course)) {}

  void commit(const std::string& action, const json::object& details);
  // With an entry in the log of each course that sets the problem.
  void commit_for(const std::string& problem, const std::string& action,
                  const json::object& details);

 private:
  Database& database_;
  Transaction transaction_;
  std::int64_t user_;
  std::string course_;
};

// Of the grant's course, or else of the whole site.
json::object audit_log(Database& database, const Grant& grant, store::Slice slice);

}  // namespace gavel
