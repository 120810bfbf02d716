#include "judge/store/judgings.hpp"

#include "judge/model/text.hpp"
#include "judge/store/session.hpp"

namespace gavel::store {
namespace {

std::optional<std::pair<Lease, std::int64_t>> next_in_turn(Session& session) {
  auto rows = session.query(
      "SELECT j.id, j.attempt + 1, s.id, j.version_id, s.language, s.source, s.filename, s.user_id "
      "FROM judgings j JOIN submissions s ON s.id = j.submission_id WHERE j.id = ("
      "  SELECT w.id FROM judgings w INDEXED BY judgings_queued"
      "  CROSS JOIN submissions ws ON ws.id = w.submission_id"
      "  CROSS JOIN users u ON u.id = ws.user_id"
      "  WHERE w.status = 'queued' ORDER BY u.last_turn, w.id LIMIT 1)");
  if (!rows.executeStep()) return std::nullopt;
  Row row(rows);
  Lease lease{row.number(), row.number(), row.number(), row.number(),
              row.text(),   row.text(),   row.text()};
  return std::pair(std::move(lease), row.number());
}

}  // namespace

std::optional<Lease> take_judging(Database& database, const std::string& worker) {
  Session session(database);
  // A lease that a power cut undoes is one that the restart would have ended anyway.
  session.begin(Session::Durability::survives_crash);
  auto next = next_in_turn(session);
  if (!next) return std::nullopt;
  auto& [lease, user] = *next;
  session.run(
      "UPDATE judgings SET status = 'judging', attempt = ?, worker = ?, started_at = ? "
      "WHERE id = ?",
      lease.attempt, worker, now(), lease.judging_id);
  session.run("UPDATE users SET last_turn = (SELECT max(last_turn) + 1 FROM users) WHERE id = ?",
              user);
  session.commit();
  return std::move(lease);
}

bool finish_judging(Database& database, const Lease& lease, const Report& report) {
  const Score score = report.score.value_or(Score());
  const std::string hints = joined(report.compile.hints, "\n");
  Session session(database);
  session.begin();
  if (session.run("UPDATE judgings SET status = 'done', finished_at = ?, verdict = ?, score = "
                  "iif(?, ?, NULL), "
                  "max_score = ?, time_limit_us = ?, memory_limit = ?, output_limit = ?, "
                  "compiler = ?, fault = ?, hints = ?, compile_log = ? "
                  "WHERE id = ? AND attempt = ? AND status = 'judging'",
                  now(), code(report.verdict), report.score.has_value(), score.points,
                  score.max_points, report.limits.time.count(), report.limits.memory.count,
                  report.limits.output.count, report.compile.compiler, Raw{report.fault},
                  Raw{hints}, Raw{report.compile.log}, lease.judging_id, lease.attempt) == 0) {
    return false;
  }
  int position = 0;
  for (const GroupScore& group : score.groups) {
    session.run("INSERT INTO group_scores VALUES (?, ?, ?, ?, ?)", lease.judging_id, ++position,
                group.name, group.score, group.max_score);
  }
  position = 0;
  auto insert = session.query(
      "INSERT INTO test_results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
  for (const TestResult& test : report.tests) {
    Session::fill(insert, lease.judging_id, ++position, test.name, code(test.verdict), test.secret,
                  test.cpu.count(), test.wall.count(), test.memory.count, test.exit_code,
                  test.signal, test.wall_timeout, test.runs, Raw{test.message},
                  Raw{test.judge_message}, Raw{test.output}, Raw{test.errors})
        .exec();
  }
  session.commit();
  return true;
}

int requeue_unfinished(Database& database) {
  Session session(database);
  session.begin();
  const int count = session.run("UPDATE judgings SET status = 'queued' WHERE status = 'judging'");
  session.commit();
  return count;
}

std::int64_t queue_length(Database& database) {
  return *Session(database).number("SELECT count(*) FROM judgings WHERE status = 'queued'");
}

}  // namespace gavel::store
