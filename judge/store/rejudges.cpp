#include "judge/store/rejudges.hpp"

#include "judge/store/assignments.hpp"
#include "judge/store/session.hpp"

namespace gavel::store {
namespace {

constexpr const char* kLatestVersion =
    "(SELECT max(id) FROM problem_versions WHERE problem_id = s.problem_id)";

std::string rejudges_where(const std::string& condition) {
  return "SELECT r.id, u.name, course_id, selection, status, r.created_at, total, "
         "(SELECT count(*) FROM judgings INDEXED BY judgings_queued "
         " WHERE rejudge_id = r.id AND status = 'queued') + "
         "(SELECT count(*) FROM judgings INDEXED BY judgings_under_way "
         " WHERE rejudge_id = r.id AND status = 'judging'), "
         "iif(status != 'open', 0, EXISTS (SELECT 1 FROM problem_versions later "
         " CROSS JOIN problem_versions v ON v.problem_id = later.problem_id AND v.id < later.id "
         " CROSS JOIN judgings j ON j.rejudge_id = r.id AND j.version_id = v.id "
         " WHERE later.created_at >= r.created_at)) "
         "FROM rejudges r JOIN users u ON u.id = user_id WHERE " +
         condition;
}

Rejudge read_rejudge(Row row) {
  return {row.number(), row.text(),   row.text(),   row.text(), row.text(),
          row.time(),   row.number(), row.number(), row.flag()};
}

}  // namespace

std::int64_t start_rejudge(Database& database, std::int64_t user, const std::string& course,
                           const std::string& selection, const Ids& submissions) {
  Session session(database, kWrite);
  auto id = session.number(
      std::string("SELECT id FROM rejudges r WHERE status = 'open' AND course_id IS nullif(?, '') "
                  "AND selection = ? AND (course_id IS NOT NULL OR user_id = ?) "
                  "AND NOT EXISTS (SELECT 1 FROM judgings j JOIN submissions s "
                  "ON s.id = submission_id WHERE rejudge_id = r.id AND j.version_id != ") +
          kLatestVersion + ")",
      course, selection, user);
  if (!id) {
    id = insert(database,
                "INSERT INTO rejudges (user_id, course_id, selection, created_at) "
                "VALUES (?, nullif(?, ''), ?, ?)",
                user, course, selection, now());
  }
  const int added = session.run(
      std::string("INSERT OR IGNORE INTO judgings (rejudge_id, submission_id, version_id) "
                  "SELECT ?, s.id, ") +
          kLatestVersion +
          " FROM submissions s WHERE s.id IN (SELECT value FROM json_each(?)) ORDER BY s.id",
      id, submissions);
  session.run("UPDATE rejudges SET total = total + ? WHERE id = ?", added, id);
  session.commit();
  return *id;
}

std::optional<Rejudge> find_rejudge(Database& database, std::int64_t id) {
  return Session(database).first(read_rejudge, rejudges_where("r.id = ?"), id);
}

std::vector<Rejudge> list_rejudges(Database& database) {
  return Session(database).all(read_rejudge, rejudges_where("1 ORDER BY r.id DESC"));
}

std::vector<VerdictChange> list_changes(Database& database, std::int64_t rejudge) {
  return Session(database).all(
      [](Row row) {
        return VerdictChange{
            row.number(),
            row.number(),
            row.number(),
            row.number(),
            {parse_verdict(row.text()).value(), row.maybe_real(), row.maybe_real()}};
      },
      "SELECT s.id, j.id, s.user_id, s.assignment_id, j.verdict, j.score, j.max_score "
      "FROM judgings j JOIN submissions s ON s.id = j.submission_id "
      "WHERE j.rejudge_id = ? AND j.status = 'done' AND j.id > s.judging_id "
      "AND (j.verdict, j.score, j.max_score) IS NOT (s.verdict, s.score, s.max_score)",
      rejudge);
}

void apply_rejudge(Database& database, std::int64_t id) {
  Session session(database, kWrite);
  std::map<std::int64_t, Ids> moved;  // users by assignment
  for (const VerdictChange& change : list_changes(database, id)) {
    if (change.assignment != 0) moved[change.assignment].push_back(change.user);
  }
  session.run(
      std::string("UPDATE submissions AS s SET judging_id = j.id, version_id = j.version_id, "
                  "verdict = j.verdict, score = j.score, max_score = j.max_score, "
                  "failed_test = j.failed_test FROM judgings j "
                  "WHERE j.rejudge_id = ? AND s.id = j.submission_id AND ") +
          kSupersedes,
      id);
  for (const auto& [assignment, users] : moved) {
    settle_credits(database, *find_assignment(database, assignment), users);
  }
  session.run("UPDATE rejudges SET status = 'applied' WHERE id = ?", id);
  session.commit();
}

void discard_rejudge(Database& database, std::int64_t id) {
  Session session(database, kWrite);
  session.run("DELETE FROM judgings WHERE rejudge_id = ? AND status != 'done'", id);
  session.run("UPDATE rejudges SET status = 'discarded' WHERE id = ?", id);
  session.commit();
}

}  // namespace gavel::store
