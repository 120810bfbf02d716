#include "judge/store/assignments.hpp"

#include "judge/model/text.hpp"
#include "judge/store/grades.hpp"
#include "judge/store/session.hpp"

namespace gavel::store {
namespace {

template <class Key>
std::vector<Assignment> assignments_where(Database& database, const std::string& condition,
                                          const Key& key) {
  Session session(database);
  const auto read = [&](Row row) {
    Assignment found{row.number(),
                     row.text(),
                     row.text(),
                     row.text(),
                     row.time(),
                     row.time(),
                     row.real(),
                     parse_counting(row.text()),
                     parse_disclosure(row.text()),
                     split(row.text()),
                     row.flag()};
    found.studies.clear();
    for (const std::string& each : split(row.text())) found.studies.insert(parse_study(each));
    found.tasks = session.all(
        [](Row task) { return Task{task.text(), task.real()}; },
        "SELECT problem_id, points FROM tasks WHERE assignment_id = ? ORDER BY position", found.id);
    found.rubric = session.all(
        [](Row line) { return Criterion{line.number(), line.text(), line.real(), line.flag()}; },
        "SELECT id, name, points, for_report FROM criteria WHERE assignment_id = ? "
        "ORDER BY position",
        found.id);
    return found;
  };
  return session.all(read, "SELECT * FROM assignments WHERE " + condition + " ORDER BY due_at, id",
                     key);
}

void save_parts(Session& session, std::int64_t id, const Assignment& assignment) {
  session.run("DELETE FROM tasks WHERE assignment_id = ?", id);
  int position = 0;
  for (const Task& task : assignment.tasks) {
    session.run("INSERT INTO tasks VALUES (?, ?, ?, ?)", id, task.problem, ++position, task.points);
  }
  session.run("UPDATE criteria SET position = 0 WHERE assignment_id = ?", id);
  for (const Criterion& line : assignment.rubric) {
    session.run(
        "INSERT INTO criteria VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE "
        "SET position = ?3, name = ?4, points = ?5, for_report = ?6",
        line.id, id, ++position, line.name, line.points, line.for_report);
  }
  session.run("DELETE FROM criteria WHERE assignment_id = ? AND position = 0", id);
}

}  // namespace

std::int64_t save_assignment(Database& database, const Assignment& assignment) {
  Session session(database, kWrite);
  const std::optional<Assignment> old = find_assignment(database, assignment.id);
  std::vector<std::string> studies;
  studies.reserve(assignment.studies.size());
  for (const Study study : assignment.studies) studies.emplace_back(name(study));
  session.run(
      "INSERT INTO assignments VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, "
      "?12) "
      "ON CONFLICT DO UPDATE SET title = ?3, description = ?4, opens_at = ?5, due_at = ?6, "
      "late_percent = ?7, counting = ?8, feedback = ?9, languages = ?10, wants_report = ?11, "
      "studies = ?12",
      assignment.id, assignment.course, assignment.title, assignment.description, assignment.opens,
      assignment.due, assignment.late_percent, name(assignment.counting), name(assignment.feedback),
      joined(assignment.languages, " "), assignment.wants_report, joined(studies, " "));
  const std::int64_t id = old ? old->id : session.last_id();
  save_parts(session, id, assignment);
  const auto rules = [](const Assignment& of) {
    return std::tie(of.due, of.late_percent, of.counting);
  };
  if (old && rules(*old) != rules(assignment)) settle_credits(database, assignment);
  adopt_practice(database, *find_assignment(database, id));
  session.commit();
  return id;
}

bool remove_assignment(Database& database, std::int64_t id) {
  return write(database,
               "DELETE FROM assignments WHERE id = ?1 AND NOT EXISTS ("
               "  SELECT 1 FROM submissions WHERE assignment_id = ?1"
               "  UNION ALL SELECT 1 FROM lab_reports WHERE assignment_id = ?1"
               "  UNION ALL SELECT 1 FROM marks WHERE assignment_id = ?1"
               "  UNION ALL SELECT 1 FROM overrides WHERE assignment_id = ?1)",
               id) > 0;
}

std::optional<Assignment> find_assignment(Database& database, std::int64_t id) {
  std::vector<Assignment> found = assignments_where(database, "id = ?", id);
  return found.empty() ? std::nullopt : std::optional(std::move(found[0]));
}

std::vector<Assignment> list_assignments(Database& database, const std::string& course) {
  return assignments_where(database, "course_id = ?", course);
}

std::vector<Setting> settings_for(Database& database, std::int64_t user) {
  return Session(database).all(
      [](Row row) {
        return Setting{row.text(), row.number(), row.text(), parse_role(row.text()),
                       row.time(), row.time()};
      },
      "SELECT t.problem_id, a.id, a.course_id, m.role, a.opens_at, "
      "max(a.due_at, coalesce(e.due_at, 0)) AS due FROM members m "
      "JOIN assignments a ON a.course_id = m.course_id JOIN tasks t ON t.assignment_id = a.id "
      "LEFT JOIN extensions e ON e.assignment_id = a.id AND e.user_id = m.user_id "
      "WHERE m.user_id = ? ORDER BY due, a.id",
      user);
}

std::vector<std::string> courses_using(Database& database, const std::string& problem) {
  return Session(database).all([](Row row) { return row.text(); },
                               "SELECT DISTINCT course_id FROM tasks "
                               "JOIN assignments ON id = assignment_id WHERE problem_id = ?",
                               problem);
}

void entrust(Database& database, const std::string& problem, const std::string& course) {
  write(database, "INSERT OR IGNORE INTO keepers VALUES (?, ?)", problem, course);
}

std::vector<std::string> courses_keeping(Database& database, const std::string& problem) {
  return Session(database).all([](Row row) { return row.text(); },
                               "SELECT course_id FROM keepers WHERE problem_id = ?", problem);
}

void adopt_practice(Database& database, const Assignment& assignment) {
  Session session(database, kWrite);
  // Setting the verdict is what adds it to the tallies.
  const Ids users = session.all(
      [](Row row) { return row.number(); },
      "UPDATE submissions INDEXED BY submissions_by_course "
      "SET course_id = ?1, assignment_id = ?2, verdict = verdict "
      "WHERE course_id IS NULL AND created_at >= ?3 "
      "AND problem_id IN (SELECT problem_id FROM tasks WHERE assignment_id = ?2) "
      "AND user_id IN (SELECT user_id FROM members WHERE course_id = ?1 AND role = 'student') "
      "AND (?4 = '' OR instr(' ' || ?4 || ' ', ' ' || language || ' ')) RETURNING user_id",
      assignment.course, assignment.id, assignment.opens, joined(assignment.languages, " "));
  settle_credits(database, assignment, users);
  session.commit();
}

void set_extension(Database& database, const Assignment& assignment, std::int64_t user,
                   std::optional<Timestamp> due) {
  Session session(database, kWrite);
  session.run("DELETE FROM extensions WHERE assignment_id = ? AND user_id = ?", assignment.id,
              user);
  if (due) session.run("INSERT INTO extensions VALUES (?, ?, ?)", assignment.id, user, due);
  settle_credits(database, assignment, Ids{user});
  session.commit();
}

std::vector<Extension> list_extensions(Database& database, const Assignment& assignment) {
  return Session(database).all(
      [](Row row) { return Extension{row.text(), row.text(), row.time()}; },
      "SELECT u.name, m.full_name, e.due_at FROM extensions e JOIN users u ON u.id = e.user_id "
      "JOIN members m ON m.course_id = ? AND m.user_id = u.id WHERE e.assignment_id = ? "
      "ORDER BY u.name",
      assignment.course, assignment.id);
}

}  // namespace gavel::store
