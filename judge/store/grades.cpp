#include "judge/store/grades.hpp"

#include "judge/store/rejudges.hpp"
#include "judge/store/session.hpp"

namespace gavel::store {
namespace {

struct Attempt {
  std::int64_t user = 0;
  std::string problem;
  std::optional<Timestamp> extension;
  Try what;
};

std::vector<Attempt> list_attempts(Database& database, std::int64_t assignment,
                                   const std::optional<Ids>& users,
                                   std::optional<std::int64_t> rejudge) {
  const auto read = [](Row row) {
    return Attempt{row.number(),
                   row.text(),
                   row.maybe_time(),
                   {row.number(),
                    row.time(),
                    {parse_verdict(row.text()).value(), row.maybe_real(), row.maybe_real()}}};
  };
  return Session(database).all(
      read,
      std::string("SELECT s.user_id, s.problem_id, e.due_at, s.id, s.created_at, "
                  "coalesce(j.verdict, s.verdict), iif(j.id, j.score, s.score), "
                  "iif(j.id, j.max_score, s.max_score) "
                  "FROM submissions s INDEXED BY submissions_by_task "
                  "LEFT JOIN extensions e ON e.assignment_id = ?1 AND e.user_id = s.user_id "
                  "LEFT JOIN judgings j INDEXED BY judgings_by_rejudge "
                  "ON j.rejudge_id = ?3 AND j.submission_id = s.id AND ") +
          kSupersedes +
          " WHERE s.assignment_id = ?1 AND coalesce(j.verdict, s.verdict) IS NOT NULL " +
          (users ? "AND s.user_id IN (SELECT value FROM json_each(?2)) " : "") +
          "ORDER BY s.user_id, s.problem_id, s.id",
      assignment, users, rejudge);
}

template <class Key>
void set_ruling(Database& database, const std::string& table, const std::string& column,
                std::int64_t assignment, std::int64_t user, const Key& key,
                const std::optional<Ruling>& ruling) {
  if (ruling) {
    write(database, "REPLACE INTO " + table + " VALUES (?, ?, ?, ?, ?)", assignment, user, key,
          ruling->points, ruling->note);
  } else {
    write(
        database,
        "DELETE FROM " + table + " WHERE assignment_id = ? AND user_id = ? AND " + column + " = ?",
        assignment, user, key);
  }
}

}  // namespace

std::vector<TaskCredit> work_out_credits(Database& database, const Assignment& assignment,
                                         const std::optional<Ids>& users,
                                         std::optional<std::int64_t> rejudge) {
  const std::vector<Attempt> attempts = list_attempts(database, assignment.id, users, rejudge);
  std::vector<TaskCredit> credits;
  std::vector<Try> tries;
  for (auto at = attempts.begin(); at != attempts.end(); ++at) {
    tries.push_back(at->what);
    const auto next = at + 1;
    if (next != attempts.end() && next->user == at->user && next->problem == at->problem) continue;
    credits.push_back(
        {at->user, at->problem, credit_for(assignment, due_for(assignment, at->extension), tries)});
    tries.clear();
  }
  return credits;
}

void settle_credits(Database& database, const Assignment& assignment,
                    const std::optional<Ids>& users) {
  Session session(database, kWrite);
  auto put = session.query("REPLACE INTO credits VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
  for (const auto& [user, problem, credit] : work_out_credits(database, assignment, users)) {
    Session::fill(put, assignment.id, user, problem, credit.submission, credit.share,
                  credit.late_percent, credit.attempts, credit.solved)
        .exec();
  }
  session.commit();
}

std::map<std::int64_t, Work> find_work(Database& database, std::int64_t assignment,
                                       const Ids& users) {
  std::map<std::int64_t, Work> found;
  for (const std::int64_t user : users) found[user];
  Session session(database);
  const auto read = [&](const std::string& columns, const auto& take) {
    auto rows = session.query(
        "SELECT user_id, " + columns +
            " WHERE assignment_id = ? AND user_id IN (SELECT value FROM json_each(?))",
        assignment, users);
    while (rows.executeStep()) {
      Row row(rows);
      take(found[row.number()], row);
    }
  };
  read("due_at FROM extensions", [](Work& work, Row& row) { work.extension = row.time(); });
  read("created_at FROM lab_reports", [](Work& work, Row& row) {
    work.reported = std::max(work.reported, std::optional(row.time()));
  });
  read("problem_id, submission_id, share, late_percent, attempts, solved FROM credits",
       [](Work& work, Row& row) {
         work.credits.insert(
             {row.text(), {row.number(), row.real(), row.real(), row.small(), row.flag()}});
       });
  read("problem_id, points, reason FROM overrides",
       [](Work& work, Row& row) { work.overrides.insert({row.text(), {row.real(), row.text()}}); });
  read("criterion_id, points, note FROM marks",
       [](Work& work, Row& row) { work.marks.insert({row.number(), {row.real(), row.text()}}); });
  return found;
}

void set_mark(Database& database, std::int64_t assignment, std::int64_t user,
              std::int64_t criterion, const std::optional<Ruling>& ruling) {
  set_ruling(database, "marks", "criterion_id", assignment, user, criterion, ruling);
}

void set_override(Database& database, std::int64_t assignment, std::int64_t user,
                  const std::string& problem, const std::optional<Ruling>& ruling) {
  set_ruling(database, "overrides", "problem_id", assignment, user, problem, ruling);
}

std::optional<double> highest_mark(Database& database, std::int64_t assignment,
                                   std::int64_t criterion) {
  return Session(database).first([](Row row) { return row.real(); },
                                 "SELECT points FROM marks WHERE assignment_id = ? AND "
                                 "criterion_id = ? ORDER BY points DESC LIMIT 1",
                                 assignment, criterion);
}

std::optional<double> highest_override(Database& database, std::int64_t assignment,
                                       const std::string& problem) {
  return Session(database).first([](Row row) { return row.real(); },
                                 "SELECT points FROM overrides WHERE assignment_id = ? AND "
                                 "problem_id = ? ORDER BY points DESC LIMIT 1",
                                 assignment, problem);
}

std::vector<Tally> list_tallies(Database& database, std::int64_t assignment) {
  return Session(database).all(
      [](Row row) { return Tally{row.text(), row.number(), row.text(), row.text(), row.number()}; },
      "SELECT problem_id, version_id, verdict, failed_test, count FROM tallies "
      "WHERE assignment_id = ? AND count > 0",
      assignment);
}

}  // namespace gavel::store
