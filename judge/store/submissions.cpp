#include "judge/store/submissions.hpp"

#include "judge/model/text.hpp"
#include "judge/store/session.hpp"

namespace gavel::store {
namespace {

constexpr const char* kSummary =
    "SELECT s.id, s.user_id, u.name, s.problem_id, s.language, s.created_at, j.id, v.id, v.number, "
    "j.status, j.worker, j.verdict, j.score, j.max_score FROM submissions s "
    "JOIN judgings j ON j.id = (SELECT max(id) FROM judgings WHERE submission_id = s.id) "
    "JOIN users u ON u.id = s.user_id JOIN problem_versions v ON v.id = j.version_id ";

Submission read_summary(SQLite::Statement& rows) {
  Row row(rows);
  Submission submission{row.number(), row.number(), row.text(),   row.text(),
                        row.text(),   row.time(),   row.number(), row.number(),
                        row.number(), row.text(),   row.text()};
  if (const auto verdict = parse_verdict(row.text())) {
    submission.report = Report{.verdict = *verdict};
    if (!row.next_is_null()) submission.report->score = Score{row.real(), row.maybe_real()};
  }
  return submission;
}

void read_details(Session& session, std::int64_t judging, Report& report) {
  auto details = session.query(
      "SELECT time_limit_us, memory_limit, output_limit, compiler, compile_log, hints, fault "
      "FROM judgings WHERE id = ?",
      judging);
  details.executeStep();
  Row detail(details);
  report.limits = {Duration(detail.number()), Bytes{detail.number()}, Bytes{detail.number()}};
  report.compile = {detail.text(), detail.text(), split(detail.text(), "\n")};
  report.fault = detail.text();

  auto groups = session.query(
      "SELECT name, score, max_score FROM group_scores WHERE judging_id = ? ORDER BY position",
      judging);
  while (report.score && groups.executeStep()) {
    Row row(groups);
    report.score->groups.push_back({row.text(), row.real(), row.maybe_real()});
  }

  auto tests = session.query(
      "SELECT name, verdict, secret, cpu_us, wall_us, memory, exit_code, signal, wall_timeout, "
      "runs, message, judge_message, output, errors FROM test_results WHERE judging_id = ? "
      "ORDER BY position",
      judging);
  while (tests.executeStep()) {
    Row row(tests);
    report.tests.push_back({row.text(), parse_verdict(row.text()).value(), row.flag(),
                            Duration(row.number()), Duration(row.number()), Bytes{row.number()},
                            row.small(), row.small(), row.flag(), row.small(), row.text(),
                            row.text(), row.text(), row.text()});
  }
}

}  // namespace

std::optional<std::int64_t> add_submission(Database& database, const NewSubmission& submission,
                                           std::optional<int> per_minute) {
  Session session(database);
  session.begin();
  const Timestamp time = now();
  const Timestamp minute_ago = time - std::chrono::minutes(1);
  if (per_minute &&
      session.number("SELECT created_at BETWEEN ? AND ? FROM submissions WHERE user_id = ? "
                     "ORDER BY id DESC LIMIT 1 OFFSET ?",
                     minute_ago, time, submission.user_id, *per_minute - 1) == 1) {
    return std::nullopt;
  }
  session.run(
      "INSERT INTO submissions (user_id, problem_id, language, filename, created_at, source) "
      "VALUES (?, ?, ?, ?, ?, ?)",
      submission.user_id, submission.problem, submission.language, submission.filename, time,
      Raw{submission.source});
  const std::int64_t id = session.last_id();
  session.run("INSERT INTO judgings (submission_id, version_id) VALUES (?, ?)", id,
              submission.version_id);
  session.commit();
  return id;
}

std::optional<Submission> find_submission(Database& database, std::int64_t id) {
  Session session(database);
  auto rows = session.query(kSummary + std::string("WHERE s.id = ?"), id);
  if (!rows.executeStep()) return std::nullopt;
  Submission submission = read_summary(rows);
  if (submission.report) read_details(session, submission.judging_id, *submission.report);
  return submission;
}

std::vector<Submission> list_submissions(Database& database, const SubmissionFilter& filter) {
  // Only the conditions in use appear, so that SQLite picks an index for them.
  std::string text = kSummary + std::string("WHERE 1");
  if (filter.user_id) text += " AND s.user_id = ?1";
  if (filter.problem) text += " AND s.problem_id = ?2";
  if (filter.language) text += " AND s.language = ?3";
  if (filter.verdict) text += " AND j.verdict = ?4";
  if (filter.status) text += " AND j.status = ?5";
  if (filter.before) text += " AND s.id < ?6";
  Session session(database);
  auto rows =
      session.query(text + " ORDER BY s.id DESC LIMIT ?7", filter.user_id, filter.problem,
                    filter.language, filter.verdict, filter.status, filter.before, filter.limit);
  std::vector<Submission> submissions;
  while (rows.executeStep()) submissions.push_back(read_summary(rows));
  return submissions;
}

std::string source_of(Database& database, std::int64_t id) {
  Session session(database);
  auto rows = session.query("SELECT source FROM submissions WHERE id = ?", id);
  rows.executeStep();
  return Row(rows).text();
}

}  // namespace gavel::store
