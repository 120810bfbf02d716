#include "bench/term.hpp"

#include <fmt/core.h>

#include <array>
#include <random>

#include "judge/service/accounts.hpp"
#include "judge/store/assignments.hpp"
#include "judge/store/courses.hpp"
#include "judge/store/grades.hpp"
#include "judge/store/problems.hpp"
#include "judge/store/session.hpp"

namespace gavel::testing {
namespace {

using std::chrono::days;

// Only the newest have their tests' results, which are read by key.
constexpr std::int64_t kWithTests = 50'000;

std::vector<Assignment> set_assignments(Database& database) {
  store::Problems problems(database);
  Problem problem = *problems.version(problems.find("sum")->version_id);
  std::vector<Assignment> assignments;
  for (int week = 0; week < kAssignments; ++week) {
    const Timestamp opens = now() - days(7 * (kAssignments - week));
    Assignment set{0, "big", fmt::format("Lab {}", week + 1), "", opens, opens + days(6), 10};
    set.rubric = {{0, "Style", 10}, {0, "Analysis", 10}};
    for (int task = 1; task <= kTasks; ++task) {
      set.tasks.push_back({fmt::format("p{}", week * kTasks + task), 20});
      problems.save(set.tasks.back().problem, problem, std::nullopt, false);
    }
    assignments.push_back(*store::find_assignment(database, store::save_assignment(database, set)));
  }
  problem.keywords = {"changed"};
  problems.save("p1", problem, std::nullopt, false);
  return assignments;
}

void add_submissions(Session& session, const std::vector<Assignment>& assignments,
                     const store::Ids& students, std::int64_t count) {
  constexpr std::array kVerdicts{"AC", "WA", "TLE", "RE", "CE", "MLE", "JE"};
  constexpr std::array kLanguages{"cpp", "python", "java", "c"};
  std::discrete_distribution<std::size_t> verdict{30, 42, 12, 8, 7, 1, 0.001};
  std::discrete_distribution<std::size_t> language{70, 20, 10, 0.01};
  std::mt19937 random(1);
  auto add = session.query(
      "INSERT INTO submissions (id, user_id, problem_id, course_id, assignment_id, language, "
      "created_at, judging_id, version_id) SELECT ?1, ?2, ?3, 'big', ?4, ?5, ?6, ?1, id "
      "FROM problem_versions WHERE problem_id = ?3 AND number = 1");
  auto judge = session.query("UPDATE submissions SET verdict = ?, failed_test = ? WHERE id = ?");
  const auto step = std::chrono::milliseconds(days(7 * kAssignments)) / (count + 1);
  for (std::int64_t id = 1; id <= count; ++id) {
    const Assignment& set = assignments[static_cast<std::size_t>((id - 1) * kAssignments / count)];
    const Timestamp time = assignments[0].opens + step * id;
    Session::fill(add, id, students[random() % students.size()],
                  set.tasks[random() % kTasks].problem, set.id, kLanguages.at(language(random)),
                  time)
        .exec();
    const std::size_t result = verdict(random);
    Session::fill(judge, kVerdicts.at(result),
                  result == 0 ? "" : fmt::format("secret/{}", random() % 20), id)
        .exec();
  }
}

}  // namespace

void fill_term(Database& database, std::int64_t submissions) {
  Session session(database, kWrite);
  session.run("PRAGMA cache_size = -1000000");
  store::Ids students;
  for (int number = 1; number <= kStudents; ++number) {
    students.push_back(enter_account(database, {{0, fmt::format("s{:04}", number)}}));
    store::put_member(database, "big",
                      {students.back(), "", Role::student, fmt::format("学生{}", number), "A"});
  }
  const std::int64_t grader = enter_account(database, {{0, "grader"}});
  store::put_member(database, "big", {grader, "", Role::grader});

  const std::vector<Assignment> assignments = set_assignments(database);
  add_submissions(session, assignments, students, submissions);
  session.run("INSERT INTO sources SELECT id, '', ? FROM submissions",
              Raw{"a, b = map(int, input().split())\nprint(a + b)\n"});
  session.run(
      "INSERT INTO judgings (id, submission_id, version_id, status, worker, finished_at, verdict, "
      "failed_test, time_limit_us, memory_limit, output_limit) SELECT id, id, version_id, 'done', "
      "'local-1', created_at, verdict, failed_test, 1000000, 1 << 28, 1 << 23 FROM submissions");
  session.run(
      "WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 20) "
      "INSERT INTO test_results SELECT id, i, 'secret/' || i, 'AC', 1, 1000, 1000, 1 << 20, 0, 0, "
      "0, 1, x'', x'', x'330a', x'', 2 FROM judgings, n WHERE id > ?",
      submissions - kWithTests);
  for (const Assignment& assignment : assignments) store::settle_credits(database, assignment);
  session.run(
      "INSERT INTO marks SELECT assignment_id, user_id, id, 8, '' FROM criteria, members "
      "WHERE role = 'student'");
  session.run(
      "INSERT INTO reviews SELECT submission_id, ? FROM credits WHERE user_id % 2 "
      "AND submission_id",
      grader);
  session.run(
      "INSERT INTO audit SELECT NULL, user_id, 'big', 'submission_reviewed', "
      "json_object('submission', submission_id), 0 FROM reviews");
  session.commit();
}

}  // namespace gavel::testing
