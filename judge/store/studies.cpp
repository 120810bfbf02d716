#include "judge/store/studies.hpp"

#include <ranges>

#include "judge/store/session.hpp"

namespace gavel::store {

void queue_explanations(Database& database, std::int64_t judging,
                        const std::vector<Study>& studies) {
  Session session(database, kWrite);
  for (const Study study : studies | std::views::reverse) {
    session.run("DELETE FROM explanations WHERE judging_id = ? AND study = ? AND result IS NULL",
                judging, name(study));
    session.run("INSERT OR IGNORE INTO explanations (judging_id, study) VALUES (?, ?)", judging,
                name(study));
  }
  session.commit();
}

std::map<Study, std::optional<std::string>> explanations_of(Database& database,
                                                            std::int64_t judging) {
  const auto found = Session(database).all(
      [](Row row) {
        const Study study = parse_study(row.text());
        const std::string result = row.text();
        return std::pair(study, result.empty() ? std::nullopt : std::optional(result));
      },
      "SELECT study, result FROM explanations WHERE judging_id = ?", judging);
  return {found.begin(), found.end()};
}

void start_strength_check(Database& database, std::int64_t user, const std::string& problem,
                          std::int64_t version_id, const std::vector<Suspect>& suspects) {
  Session session(database, kWrite);
  session.run("DELETE FROM strength_checks WHERE user_id = ? AND problem_id = ?", user, problem);
  const std::int64_t check =
      insert(database, "INSERT INTO strength_checks VALUES (NULL, ?, ?, ?, ?)", user, problem,
             version_id, now());
  for (const Suspect& each : suspects) {
    session.run("INSERT INTO suspects VALUES (NULL, ?, nullif(?, 0), ?, ?, ?, ?, NULL)", check,
                each.submission, each.line, Raw{each.before}, Raw{each.after}, Raw{each.source});
  }
  session.commit();
}

std::optional<StrengthCheck> find_strength_check(Database& database, std::int64_t user,
                                                 const std::string& problem) {
  Session session(database);
  auto check = session.first(
      [](Row row) { return StrengthCheck{row.number(), row.number(), row.time()}; },
      "SELECT c.id, v.number, c.created_at FROM strength_checks c "
      "JOIN problem_versions v ON v.id = version_id WHERE user_id = ? AND c.problem_id = ?",
      user, problem);
  if (!check) return std::nullopt;
  check->suspects = session.all(
      [](Row row) {
        return Suspect{row.number(), row.number(), row.number(), row.text(),
                       row.text(),   "",           row.text()};
      },
      "SELECT id, submission_id, line, before, after, result FROM suspects WHERE check_id = ?",
      check->id);
  return check;
}

std::vector<StudyJob> waiting_studies(Database& database, std::size_t most) {
  return Session(database).all(
      [](Row row) {
        return StudyJob{row.number(), parse_study(row.text()),
                        row.number(), row.number(),
                        row.number(), row.text()};
      },
      "SELECT * FROM (SELECT e.id, study, version_id, submission_id, judging_id, '' "
      "  FROM explanations e INDEXED BY explanations_waiting JOIN judgings j ON j.id = judging_id "
      "  WHERE result IS NULL ORDER BY e.id DESC LIMIT ?1) "
      "UNION ALL SELECT * FROM (SELECT s.id, 'strength', version_id, submission_id, check_id, "
      "source "
      "  FROM suspects s INDEXED BY suspects_waiting JOIN strength_checks c ON c.id = check_id "
      "  WHERE result IS NULL ORDER BY s.id LIMIT ?1)",
      most);
}

void finish_study(Database& database, const StudyJob& job, const std::string& result) {
  Session session(database, Durability::survives_crash);
  if (job.study == Study::strength) {
    session.run("UPDATE suspects SET result = ?, source = x'' WHERE id = ?", result, job.id);
  } else {
    session.run("UPDATE explanations SET result = ? WHERE judging_id = ? AND study = ?", result,
                job.parent, name(job.study));
  }
  session.commit();
}

}  // namespace gavel::store
