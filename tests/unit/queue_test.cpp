#include "judge/queue/places.hpp"
#include "judge/service/accounts.hpp"
#include "judge/store/judgings.hpp"
#include "judge/store/problem_json.hpp"
#include "judge/store/problems.hpp"
#include "judge/store/session.hpp"
#include "judge/store/submissions.hpp"
#include "tests/support/assertions.hpp"

namespace gavel::testing {
namespace {

class Queue : public ::testing::Test {
 protected:
  std::int64_t user(const std::string& name) { return enter_account(database_, {{0, name}}); }

  std::optional<std::int64_t> submit(std::int64_t user, std::string_view source,
                                     std::optional<int> per_minute = std::nullopt) {
    return store::add_submission(database_, {user, "sum", version_, "c", source}, per_minute);
  }

  std::string take(int count) {
    std::string order;
    while (count-- > 0) order += store::take_judging(database_, "test").value().source + " ";
    return order;
  }

  TempFolder folder_;
  Database database_{folder_.path() / "gavel.db"};
  store::Problems problems_{database_};
  std::int64_t version_ = problems_.save("sum", {}, std::nullopt, true).version_id;
};

TEST_F(Queue, UsersTakeTurns) {
  const std::int64_t first = user("first");
  const std::int64_t second = user("second");
  for (const char* source : {"a1", "a2", "a3", "a4"}) submit(first, source);
  EXPECT_EQ(take(1), "a1 ");
  for (const char* source : {"b1", "b2"}) submit(second, source);
  submit(user("third"), "c1");
  QueuePlaces places(database_);
  std::vector<std::size_t> positions;
  for (const store::Submission& each : store::find_submissions(database_, {2, 5, 7, 3, 6, 4})) {
    positions.push_back(places.of(each.judging_id).position);
  }
  EXPECT_THAT(positions, ElementsAre(1, 2, 3, 4, 5, 6));
  EXPECT_EQ(take(6), "a2 b1 c1 a3 b2 a4 ");
  EXPECT_FALSE(store::take_judging(database_, "test"));
}

TEST_F(Queue, AStaleOrRepeatedResultChangesNothing) {
  const std::int64_t id = *submit(user("student"), "source");
  const store::Lease stale = *store::take_judging(database_, "one");
  store::give_back(database_, stale);
  const store::Lease current = *store::take_judging(database_, "two");
  EXPECT_FALSE(store::finish_judging(database_, stale, {Verdict::WA}));
  EXPECT_TRUE(store::finish_judging(database_, current, {Verdict::AC}));
  EXPECT_FALSE(store::finish_judging(database_, current, {Verdict::RE}));
  EXPECT_EQ(store::find_submission(database_, id)->result->verdict, Verdict::AC);
}

TEST_F(Queue, KeepsEveryByteAndMeasurement) {
  const std::string raw("\xFF\xFE\0z", 4);
  const std::int64_t id = *submit(user("student"), raw);
  const Report report{Verdict::RE,
                      Score{12.5, 100, {{"secret/a", 12.5, 30}}},
                      {"gcc", raw, {"one", "two"}},
                      {1s, MiB(2), MiB(3)},
                      {{"secret/1", Verdict::RE, true, 4us, 5us, KiB(6), 7, 8, true, 2, "m", "j",
                        raw, "e", KiB(9)}}};
  store::finish_judging(database_, *store::take_judging(database_, "one"), report);

  const Report stored = store::report_of(database_, store::list_judgings(database_, id).at(0));
  EXPECT_EQ(store::source_of(database_, id).text, raw);
  EXPECT_EQ(stored.compile.log, raw);
  EXPECT_THAT(stored.compile.hints, ElementsAre("one", "two"));
  EXPECT_EQ(stored.score->groups.at(0).score, 12.5);
  EXPECT_EQ(stored.limits.memory, MiB(2));
  const auto fields = [](const TestResult& test) {
    return std::tie(test.name, test.verdict, test.secret, test.cpu, test.wall, test.memory,
                    test.exit_code, test.signal, test.wall_timeout, test.runs, test.message,
                    test.judge_message, test.output, test.errors, test.output_size);
  };
  EXPECT_TRUE(fields(stored.tests.at(0)) == fields(report.tests[0]));
}

TEST_F(Queue, TheRateLimitHoldsForEachUserAndAMinute) {
  const std::int64_t student = user("student");
  EXPECT_TRUE(submit(student, "1", 2));
  EXPECT_TRUE(submit(student, "2", 2));
  EXPECT_FALSE(submit(student, "3", 2));
  EXPECT_TRUE(submit(user("other"), "1", 2));
  write(database_, "UPDATE submissions SET created_at = created_at - 61000");
  EXPECT_TRUE(submit(student, "3", 2));
}

TEST_F(Queue, AProblemComesBackAsItWasSaved) {
  Problem problem{
      .titles = {{"zh", "求和"}},
      .compare = CompareMode::lines,
      .checker = JuryProgram{{"c", {{"main.c", {"ab", KiB(1)}}}, "main.c"}, Convention::lemon},
      .groups = {{"secret", 0, Aggregation::min, 100.0 / 3, {"sample"}}},
      .tests = {{.name = "secret/\xD6\xD0", .feedback = Feedback::after_failing}}};
  problem.limits.time_factors["python"] = 2.5;
  const store::ProblemEntry entry = problems_.save("sum", problem, std::nullopt, false);
  EXPECT_EQ(entry.version, 2);
  EXPECT_TRUE(entry.published);
  const auto loaded = problems_.version(entry.version_id);
  EXPECT_EQ(loaded->tests.at(0).name, problem.tests[0].name);
  EXPECT_EQ(loaded->checker->source.files.at("main.c").size, KiB(1));
  EXPECT_NEAR(*loaded->groups.at(0).max_score, 100.0 / 3, 1e-9);
  EXPECT_EQ(problems_.save("sum", problem, std::nullopt, false).version, 2);
  EXPECT_THAT(problems_.version(version_)->tests, IsEmpty());
}

TEST_F(Queue, JobsThatKeepLosingWorkersGoOneAtATime) {
  const std::int64_t student = user("student");
  for (const char* source : {"killer", "bystander", "next"}) submit(student, source);
  for (int round = 0; round < 2; ++round) {
    EXPECT_EQ(take(2), "killer bystander ");
    for (const store::Lease& lease : store::open_leases(database_)) {
      store::count_failure(database_, lease);
      store::give_back(database_, lease);
    }
  }
  EXPECT_EQ(take(2), "killer next ");
  EXPECT_FALSE(store::take_judging(database_, "test"));
}

}  // namespace
}  // namespace gavel::testing
