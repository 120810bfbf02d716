#include "judge/store/judgings.hpp"

#include <algorithm>

#include "judge/model/text.hpp"
#include "judge/store/assignments.hpp"
#include "judge/store/grades.hpp"
#include "judge/store/session.hpp"

namespace gavel::store {
namespace {

constexpr const char* kWaiting =
    " FROM judgings INDEXED BY judgings_queued WHERE status = 'queued' AND rejudge_id IS NULL ";
// Only one such job is under way at a time, so that it does not take the same others down again.
constexpr int kFailuresOfASuspect = 2;

std::vector<Lease> leases(Session& session, const std::string& which, const auto&... values) {
  return session.all(
      [](Row row) {
        return Lease{row.number(), row.number(), row.number(), row.number(),
                     row.text(),   row.text(),   row.text(),   row.number(),
                     row.flag(),   row.time(),   row.time(),   row.text()};
      },
      "SELECT j.id, attempt, s.id, j.version_id, language, source, filename, s.user_id, "
      "rejudge_id, s.created_at, started_at, worker FROM judgings j "
      "JOIN submissions s ON s.id = j.submission_id JOIN sources f ON f.submission_id = s.id "
      "WHERE " +
          which,
      values...);
}

// Unless a rejudge has taken over meanwhile.
void adopt_result(Database& database, Session& session, const Lease& lease) {
  session.run(
      "UPDATE submissions AS s SET verdict = j.verdict, score = j.score, max_score = j.max_score, "
      "failed_test = j.failed_test FROM judgings j WHERE s.id = ? AND j.id = ? "
      "AND s.judging_id = j.id",
      lease.submission_id, lease.judging_id);
  const auto id =
      session.number("SELECT assignment_id FROM submissions WHERE id = ?", lease.submission_id);
  if (const auto assignment = find_assignment(database, *id)) {
    settle_credits(database, *assignment, Ids{lease.user_id});
  }
}

}  // namespace

std::optional<Lease> take_judging(Database& database, const std::string& worker,
                                  const Abilities& abilities) {
  // A lease that a power cut undoes is one that the restart would have ended anyway.
  Session session(database, Durability::survives_crash);
  const auto id = session.number(
      "SELECT j.id FROM judgings j INDEXED BY judgings_queued "
      "CROSS JOIN submissions s ON s.id = submission_id WHERE status = 'queued' "
      "AND (?1 = '  ' OR instr(?1, ' ' || language || ' ')) "
      "AND j.version_id NOT IN (SELECT value FROM json_each(?2)) "
      "AND (failures < ?3 OR NOT EXISTS (SELECT 1 FROM judgings INDEXED BY judgings_under_way "
      "                                  WHERE status = 'judging' AND failures >= ?3)) "
      "ORDER BY rejudge_id, turn, j.id LIMIT 1",
      " " + joined(abilities.languages, " ") + " ", abilities.unfit_versions, kFailuresOfASuspect);
  if (!id) return std::nullopt;
  session.run(
      "UPDATE judgings SET status = 'judging', attempt = attempt + 1, worker = ?, started_at = ? "
      "WHERE id = ?",
      worker, now(), id);
  Lease lease = std::move(leases(session, "j.id = ?", id).at(0));
  session.commit();
  return lease;
}

bool hand_over(Database& database, const Lease& lease) {
  Session session(database, Durability::survives_crash);
  const int held = session.run(
      "UPDATE judgings SET worker = ? WHERE id = ? AND attempt = ? AND status = 'judging'",
      lease.worker, lease.judging_id, lease.attempt);
  session.commit();
  return held > 0;
}

int count_failure(Database& database, const Lease& lease) {
  Session session(database, Durability::survives_crash);
  const auto count = session.number(
      "UPDATE judgings SET failures = failures + 1 "
      "WHERE id = ? AND attempt = ? AND status = 'judging' RETURNING failures",
      lease.judging_id, lease.attempt);
  session.commit();
  return static_cast<int>(count.value_or(0));
}

void give_back(Database& database, const Lease& lease) {
  Session session(database, Durability::survives_crash);
  session.run(
      "UPDATE judgings SET status = 'queued' WHERE id = ? AND attempt = ? AND status = 'judging'",
      lease.judging_id, lease.attempt);
  session.commit();
}

std::vector<Lease> open_leases(Database& database) {
  Session session(database);
  return leases(session, "j.id IN (SELECT id FROM judgings WHERE status = 'judging')");
}

bool finish_judging(Database& database, const Lease& lease, const Report& report) {
  const Score score = report.score.value_or(Score());
  const std::string hints = joined(report.compile.hints, "\n");
  const auto failed = std::ranges::find_if(
      report.tests, [](const TestResult& test) { return test.verdict != Verdict::AC; });
  Session session(database, kWrite);
  if (session.run(
          "UPDATE judgings SET status = 'done', finished_at = ?, verdict = ?, score = "
          "iif(?, ?, NULL), "
          "max_score = ?, time_limit_us = ?, memory_limit = ?, output_limit = ?, "
          "compiler = ?, fault = ?, hints = ?, compile_log = ?, failed_test = ? "
          "WHERE id = ? AND attempt = ? AND status = 'judging'",
          now(), code(report.verdict), report.score.has_value(), score.points, score.max_points,
          report.limits.time.count(), report.limits.memory.count, report.limits.output.count,
          report.compile.compiler, Raw{report.fault}, Raw{hints}, Raw{report.compile.log},
          failed == report.tests.end() ? "" : failed->name, lease.judging_id, lease.attempt) == 0) {
    return false;
  }
  int position = 0;
  for (const GroupScore& group : score.groups) {
    session.run("INSERT INTO group_scores VALUES (?, ?, ?, ?, ?)", lease.judging_id, ++position,
                group.name, group.score, group.max_score);
  }
  position = 0;
  auto add = session.query(
      "INSERT INTO test_results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
  for (const TestResult& test : report.tests) {
    Session::fill(add, lease.judging_id, ++position, test.name, code(test.verdict), test.secret,
                  test.cpu.count(), test.wall.count(), test.memory.count, test.exit_code,
                  test.signal, test.wall_timeout, test.runs, Raw{test.message},
                  Raw{test.judge_message}, Raw{test.output}, Raw{test.errors},
                  test.output_size.count)
        .exec();
  }
  if (!lease.rejudging) adopt_result(database, session, lease);
  session.commit();
  return true;
}

std::vector<std::int64_t> queue_order(Database& database) {
  return Session(database).all([](Row row) { return row.number(); },
                               std::string("SELECT id") + kWaiting + "ORDER BY turn, id");
}

QueueState queue_state(Database& database) {
  Session session(database);
  QueueState state = *session.first(
      [](Row row) { return QueueState{row.number(), row.number(), row.maybe_time()}; },
      std::string("SELECT count(*), (SELECT count(*) FROM judgings WHERE status = 'queued') - "
                  "count(*), min((SELECT created_at FROM submissions WHERE id = submission_id))") +
          kWaiting);
  state.under_way = session.all(
      [](Row row) { return QueueState::UnderWay{row.text(), row.number(), row.time()}; },
      "SELECT worker, submission_id, started_at FROM judgings WHERE status = 'judging'");
  return state;
}

}  // namespace gavel::store
