#include "judge/store/audit.hpp"

#include "judge/store/session.hpp"

namespace gavel::store {

void add_audit(Database& database, std::int64_t user, const std::string& course,
               const std::string& action, const std::string& details) {
  write(database, "INSERT INTO audit VALUES (NULL, nullif(?, 0), nullif(?, ''), ?, ?, ?)", user,
        course, action, details, now());
}

std::vector<AuditEntry> list_audit(Database& database, const std::optional<std::string>& course,
                                   Slice slice) {
  return Session(database).all(
      [](Row row) {
        return AuditEntry{row.number(), row.text(), row.text(), row.text(), row.text(), row.time()};
      },
      std::string("SELECT id, (SELECT name FROM users WHERE id = user_id), course_id, action, "
                  "details, created_at FROM audit ") +
          (course ? "WHERE course_id = ?1" : "") + " ORDER BY id DESC LIMIT ?2 OFFSET ?3",
      course, slice.limit, slice.offset);
}

}  // namespace gavel::store
