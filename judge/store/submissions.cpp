#include "judge/store/submissions.hpp"

#include "judge/model/text.hpp"
#include "judge/store/session.hpp"

namespace gavel::store {
namespace {

Submission read_submission(Row row) {
  Submission found{row.number(), row.number(), row.text(),   row.text(), row.text(),
                   row.text(),   row.number(), row.text(),   row.time(), row.maybe_time(),
                   row.number(), row.number(), row.number(), row.flag(), row.text()};
  if (const auto verdict = parse_verdict(row.text())) {
    found.result = Result{*verdict, row.maybe_real(), row.maybe_real()};
  }
  return found;
}

TestResult read_test(Row row) {
  return {row.text(),
          parse_verdict(row.text()).value(),
          row.flag(),
          Duration(row.number()),
          Duration(row.number()),
          Bytes{row.number()},
          row.small(),
          row.small(),
          row.flag(),
          row.small(),
          row.text(),
          row.text(),
          row.text(),
          row.text(),
          Bytes{row.number()}};
}

}  // namespace

std::optional<std::int64_t> add_submission(Database& database, const NewSubmission& submission,
                                           std::optional<int> per_minute) {
  Session session(database, kWrite);
  if (per_minute &&
      session.number("SELECT count(*) FROM submissions WHERE user_id = ? AND created_at "
                     "BETWEEN ? AND ?",
                     submission.user_id, submission.time - std::chrono::minutes(1),
                     now()) >= *per_minute) {
    return std::nullopt;
  }
  session.run(
      "INSERT INTO submissions (user_id, problem_id, course_id, assignment_id, language, "
      "created_at, judging_id, version_id) VALUES (?, ?, nullif(?, ''), nullif(?, 0), ?, ?, 0, ?)",
      submission.user_id, submission.problem, submission.course, submission.assignment,
      submission.language, submission.time, submission.version_id);
  const std::int64_t id = session.last_id();
  session.run("INSERT INTO sources VALUES (?, ?, ?)", id, submission.filename,
              Raw{submission.source});
  const auto turn = session.number(
      "UPDATE users SET last_turn = 1 + max(last_turn, coalesce((SELECT min(turn) FROM ("
      "SELECT min(turn) AS turn FROM judgings INDEXED BY judgings_queued "
      "WHERE status = 'queued' AND rejudge_id IS NULL UNION ALL "
      "SELECT turn FROM judgings INDEXED BY judgings_under_way "
      "WHERE status = 'judging' AND rejudge_id IS NULL)), "
      "(SELECT max(last_turn) FROM users))) WHERE id = ? RETURNING last_turn",
      submission.user_id);
  session.run("INSERT INTO judgings (submission_id, version_id, turn) VALUES (?, ?, ?)", id,
              submission.version_id, turn);
  session.run("UPDATE submissions SET judging_id = ? WHERE id = ?", session.last_id(), id);
  session.commit();
  return id;
}

std::optional<Submission> find_submission(Database& database, std::int64_t id) {
  std::vector<Submission> found = find_submissions(database, {id});
  return found.empty() ? std::nullopt : std::optional(std::move(found[0]));
}

std::vector<Submission> find_submissions(Database& database, const std::vector<std::int64_t>& ids) {
  return Session(database).all(
      read_submission,
      "SELECT s.id, s.user_id, u.name, coalesce(m.full_name, u.full_name), s.problem_id, "
      "s.course_id, s.assignment_id, s.language, s.created_at, "
      "max(a.due_at, coalesce(e.due_at, 0)), s.judging_id, v.id, v.number, "
      "EXISTS (SELECT 1 FROM problem_versions WHERE problem_id = s.problem_id "
      "        AND number > v.number), "
      "iif(s.verdict IS NULL, (SELECT status FROM judgings WHERE id = s.judging_id), 'done'), "
      "s.verdict, s.score, s.max_score "
      "FROM json_each(?) wanted CROSS JOIN submissions s ON s.id = wanted.value "
      "JOIN users u ON u.id = s.user_id JOIN problem_versions v ON v.id = s.version_id "
      "LEFT JOIN members m ON m.course_id = s.course_id AND m.user_id = s.user_id "
      "LEFT JOIN assignments a ON a.id = s.assignment_id "
      "LEFT JOIN extensions e ON e.assignment_id = s.assignment_id AND e.user_id = s.user_id",
      ids);
}

SourceFile source_of(Database& database, std::int64_t id) {
  return *Session(database).first([](Row row) { return SourceFile{row.text(), row.text()}; },
                                  "SELECT filename, source FROM sources WHERE submission_id = ?",
                                  id);
}

std::vector<Judging> list_judgings(Database& database, std::int64_t submission) {
  return Session(database).all(
      [](Row row) {
        return Judging{row.number(),
                       row.number(),
                       row.number(),
                       row.number(),
                       row.text(),
                       row.time(),
                       {parse_verdict(row.text()).value(), row.maybe_real(), row.maybe_real()}};
      },
      "SELECT j.id, v.id, v.number, rejudge_id, worker, finished_at, verdict, score, max_score "
      "FROM judgings j JOIN problem_versions v ON v.id = version_id "
      "WHERE submission_id = ? AND status = 'done' ORDER BY j.id DESC",
      submission);
}

Report report_of(Database& database, const Judging& judging) {
  Session session(database);
  Report report = *session.first(
      [&](Row row) {
        return Report{.verdict = judging.result.verdict,
                      .compile = {row.text(), row.text(), split(row.text(), "\n")},
                      .limits = {Duration(row.number()), Bytes{row.number()}, Bytes{row.number()}},
                      .fault = row.text()};
      },
      "SELECT compiler, compile_log, hints, time_limit_us, memory_limit, output_limit, fault "
      "FROM judgings WHERE id = ?",
      judging.id);
  if (judging.result.score) {
    report.score = Score{*judging.result.score, judging.result.max_score};
    report.score->groups = session.all(
        [](Row row) { return GroupScore{row.text(), row.real(), row.maybe_real()}; },
        "SELECT name, score, max_score FROM group_scores WHERE judging_id = ? ORDER BY position",
        judging.id);
  }
  report.tests = session.all(
      read_test,
      "SELECT name, verdict, secret, cpu_us, wall_us, memory, exit_code, signal, wall_timeout, "
      "runs, message, judge_message, output, errors, output_size FROM test_results "
      "WHERE judging_id = ? ORDER BY position",
      judging.id);
  return report;
}

std::map<std::string, bool> problems_tried(Database& database, std::int64_t user) {
  const auto tried = Session(database).all(
      [](Row row) { return std::pair{row.text(), row.flag()}; },
      "SELECT problem_id, max(verdict = 'AC') FROM submissions INDEXED BY submissions_by_user "
      "WHERE user_id = ? GROUP BY problem_id",
      user);
  return {tried.begin(), tried.end()};
}

}  // namespace gavel::store
