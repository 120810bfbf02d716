#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/store/users.hpp"

namespace gavel::store {

struct AuditEntry {
  std::int64_t id = 0;
  std::string user;
  std::string course;
  std::string action;
  std::string details;
  Timestamp time;
};

// `user` is 0 for a command on the server's machine, and `course` may be empty.
void add_audit(Database& database, std::int64_t user, const std::string& course,
               const std::string& action, const std::string& details);
// The newest first.
std::vector<AuditEntry> list_audit(Database& database, const std::optional<std::string>& course,
                                   Slice slice);

}  // namespace gavel::store
