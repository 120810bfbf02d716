#include "judge/store/reviews.hpp"

#include "judge/store/session.hpp"

namespace gavel::store {
namespace {

std::string reports_where(const std::string& condition) {
  return "SELECT r.id, assignment_id, user_id, filename, is_pdf, hash, size, r.created_at, u.name "
         "FROM lab_reports r JOIN users u ON u.id = user_id WHERE " +
         condition;
}

LabReport read_report(Row row) {
  return {row.number(), row.number(), row.number(),
          row.text(),   row.flag(),   {row.text(), Bytes{row.number()}},
          row.time(),   row.text()};
}

std::int64_t read_id(Row row) {
  return row.number();
}

}  // namespace

std::int64_t add_lab_report(Database& database, const LabReport& report) {
  return insert(database, "INSERT INTO lab_reports VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, NULL)",
                report.assignment, report.user_id, report.filename, report.is_pdf, report.file.hash,
                report.file.size.count, report.time);
}

std::optional<LabReport> find_lab_report(Database& database, std::int64_t id) {
  return Session(database).first(read_report, reports_where("r.id = ?"), id);
}

std::vector<LabReport> list_lab_reports(Database& database, std::int64_t assignment,
                                        std::int64_t user) {
  return Session(database).all(
      read_report, reports_where("assignment_id = ? AND user_id = ? ORDER BY r.id DESC"),
      assignment, user);
}

std::int64_t add_comment(Database& database, std::int64_t submission, std::int64_t author,
                         std::int64_t line, const std::string& text) {
  return insert(database, "INSERT INTO comments VALUES (NULL, ?, ?, ?, ?, ?)", submission, author,
                line, text, now());
}

void remove_comment(Database& database, std::int64_t id) {
  write(database, "DELETE FROM comments WHERE id = ?", id);
}

std::vector<Comment> list_comments(Database& database, std::int64_t submission) {
  return Session(database).all(
      [](Row row) {
        return Comment{row.number(), row.text(), row.number(), row.text(), row.time()};
      },
      "SELECT c.id, coalesce(nullif(u.full_name, ''), u.name), line, text, c.created_at "
      "FROM comments c JOIN users u ON u.id = user_id WHERE submission_id = ? ORDER BY line, c.id",
      submission);
}

std::vector<std::int64_t> commented_submissions(Database& database, std::int64_t assignment,
                                                std::int64_t user) {
  return Session(database).all(read_id,
                               "SELECT id FROM submissions s INDEXED BY submissions_by_task "
                               "WHERE assignment_id = ? AND user_id = ? "
                               "AND EXISTS (SELECT 1 FROM comments WHERE submission_id = s.id)",
                               assignment, user);
}

void add_review(Database& database, ReviewItem item, std::int64_t reviewer) {
  write(database,
        item.is_report ? "UPDATE lab_reports SET reviewed_by = ?2 WHERE id = ?1"
                       : "REPLACE INTO reviews VALUES (?, ?)",
        item.id, reviewer);
}

std::optional<std::string> reviewer_of(Database& database, ReviewItem item) {
  return Session(database).first(
      [](Row row) { return row.text(); },
      item.is_report
          ? "SELECT name FROM lab_reports r JOIN users u ON u.id = reviewed_by WHERE r.id = ?"
          : "SELECT name FROM reviews JOIN users ON id = user_id WHERE submission_id = ?",
      item.id);
}

std::vector<ReviewItem> unreviewed(Database& database, const Assignment& assignment) {
  return Session(database).all(
      [](Row row) { return ReviewItem{row.flag(), row.number()}; },
      "SELECT 0, submission_id, m.user_id, t.position FROM members m "
      "CROSS JOIN credits c ON c.assignment_id = ?2 AND c.user_id = m.user_id "
      "CROSS JOIN tasks t ON t.assignment_id = ?2 AND t.problem_id = c.problem_id "
      "WHERE m.course_id = ?1 AND m.role = 'student' AND submission_id != 0 "
      "AND submission_id NOT IN (SELECT submission_id FROM reviews) "
      "UNION ALL SELECT 1, id, user_id, 0 FROM lab_reports WHERE reviewed_by IS NULL "
      "AND id IN (SELECT max(id) FROM lab_reports JOIN members m USING (user_id) "
      "           WHERE assignment_id = ?2 AND m.course_id = ?1 GROUP BY user_id) "
      "ORDER BY 3, 1, 4",
      assignment.course, assignment.id);
}

}  // namespace gavel::store
