#include "judge/store/judgings.hpp"

#include <algorithm>

#include "judge/model/text.hpp"
#include "judge/store/assignments.hpp"
#include "judge/store/grades.hpp"
#include "judge/store/session.hpp"

namespace gavel::store {
namespace {

constexpr const char* kWaiting =
    " FROM judgings w INDEXED BY judgings_queued"
    " CROSS JOIN submissions ws ON ws.id = w.submission_id"
    " CROSS JOIN users u ON u.id = ws.user_id WHERE w.status = 'queued' AND w.rejudge_id IS NULL ";

std::optional<Lease> next_in_turn(Session& session) {
  return session.first(
      [](Row row) {
        return Lease{row.number(), row.number(), row.number(), row.number(), row.text(),
                     row.text(),   row.text(),   row.number(), row.flag()};
      },
      std::string("SELECT j.id, j.attempt + 1, s.id, j.version_id, s.language, f.source, "
                  "f.filename, s.user_id, j.rejudge_id FROM judgings j "
                  "JOIN submissions s ON s.id = j.submission_id "
                  "JOIN sources f ON f.submission_id = s.id WHERE j.id = coalesce((SELECT w.id") +
          kWaiting +
          "ORDER BY u.last_turn, w.id LIMIT 1), (SELECT id FROM judgings INDEXED BY "
          "judgings_queued "
          "WHERE status = 'queued' ORDER BY rejudge_id, id LIMIT 1))");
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

std::optional<Lease> take_judging(Database& database, const std::string& worker) {
  // A lease that a power cut undoes is one that the restart would have ended anyway.
  Session session(database, Durability::survives_crash);
  auto lease = next_in_turn(session);
  if (!lease) return std::nullopt;
  session.run(
      "UPDATE judgings SET status = 'judging', attempt = ?, worker = ?, started_at = ? "
      "WHERE id = ?",
      lease->attempt, worker, now(), lease->judging_id);
  if (!lease->rejudging) {
    session.run("UPDATE users SET last_turn = (SELECT max(last_turn) + 1 FROM users) WHERE id = ?",
                lease->user_id);
  }
  session.commit();
  return lease;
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

int requeue_unfinished(Database& database) {
  return write(database, "UPDATE judgings SET status = 'queued' WHERE status = 'judging'");
}

std::int64_t queue_length(Database& database) {
  return *Session(database).number(
      "SELECT count(*) FROM judgings INDEXED BY judgings_queued "
      "WHERE status = 'queued' AND rejudge_id IS NULL");
}

std::int64_t queue_position(Database& database, std::int64_t user, std::int64_t judging) {
  // It goes in its user's n-th round. Those whose turn is earlier go n times first, others n - 1.
  return *Session(database).number(
      std::string("WITH lines AS (SELECT u.id, u.last_turn, min(w.id) AS head, count(*) AS length, "
                  "sum(w.id <= ?2) AS round") +
          kWaiting +
          "GROUP BY u.id) SELECT max(1, total(min(other.length, own.round - "
          "((other.last_turn, other.head) > (own.last_turn, own.head))))) "
          "FROM lines own, lines other WHERE own.id = ?1",
      user, judging);
}

QueueState queue_state(Database& database) {
  Session session(database);
  QueueState state = *session.first(
      [](Row row) { return QueueState{row.number(), row.number(), row.maybe_time()}; },
      std::string("SELECT count(*), (SELECT count(*) FROM judgings WHERE status = 'queued') - "
                  "count(*), min(ws.created_at)") +
          kWaiting);
  state.under_way = session.all(
      [](Row row) { return QueueState::UnderWay{row.text(), row.number(), row.time()}; },
      "SELECT worker, submission_id, started_at FROM judgings WHERE status = 'judging'");
  return state;
}

}  // namespace gavel::store
