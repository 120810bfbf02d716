#include "judge/model/grade.hpp"

#include <rapidcheck.h>

#include <random>

#include "judge/service/accounts.hpp"
#include "judge/store/assignments.hpp"
#include "judge/store/courses.hpp"
#include "judge/store/judgings.hpp"
#include "judge/store/problems.hpp"
#include "judge/store/rejudges.hpp"
#include "judge/store/search.hpp"
#include "judge/store/submissions.hpp"
#include "tests/support/assertions.hpp"

namespace gavel::testing {
namespace {

using enum Verdict;
using enum Counting;
using ::testing::FieldsAre;

constexpr Timestamp kDue{24h * 18'000 - 1min};

Assignment rules(Counting counting, double late_percent = 10) {
  return {.due = kDue, .late_percent = late_percent, .counting = counting};
}

// Each is a result, and how long after the deadline it came.
using History = std::vector<std::pair<Result, std::chrono::minutes>>;

Credit credit_of(const Assignment& assignment, const History& history) {
  std::vector<Try> tries;
  for (const auto& [result, after] : history) {
    tries.push_back({std::ssize(tries) + 1, kDue + after, result});
  }
  return credit_for(assignment, kDue, tries);
}

TEST(Grade, TheDeadlinesOwnMinuteIsOnTimeAndEachDayBegunCosts) {
  EXPECT_EQ(days_late(kDue, kDue - 72h), 0);
  EXPECT_EQ(days_late(kDue, kDue + 59'999ms), 0);
  EXPECT_EQ(days_late(kDue, kDue + 1min), 1);
  EXPECT_EQ(days_late(kDue, kDue + 24h + 59s), 1);
  EXPECT_EQ(days_late(kDue, kDue + 24h + 1min), 2);
  EXPECT_EQ(penalty_percent(rules(best, 30), kDue, kDue + 49h), 90);
  EXPECT_EQ(penalty_percent(rules(best, 30), kDue, kDue + 73h), 100);
  EXPECT_EQ(penalty_percent(rules(best, 0), kDue, kDue + 9999h), 0);
}

TEST(Grade, BestComparesAfterThePenaltyAndLastTakesTheLast) {
  const History history{{{WA, 75, 100}, -1h}, {{AC, 100, 100}, 1h}, {{WA, 25, 100}, 2h}};
  EXPECT_THAT(credit_of(rules(best), history), FieldsAre(2, 0.9, 10, 3, true));
  EXPECT_THAT(credit_of(rules(best, 50), history), FieldsAre(1, 0.75, 0, 3, true));
  EXPECT_THAT(credit_of(rules(last, 50), history), FieldsAre(3, 0.125, 50, 3, true));
}

TEST(Grade, NeitherACompileErrorNorAJudgeErrorNorATooLateAttemptReplacesAResult) {
  EXPECT_THAT(credit_of(rules(last), {{{AC}, -2h}, {{CE}, -1h}, {{JE}, 0h}, {{WA}, 240h}}),
              FieldsAre(1, 1, 0, 3, true));
  EXPECT_THAT(credit_of(rules(last), {{{CE}, -2h}, {{CE}, -1h}}), FieldsAre(2, 0, 0, 2, false));
  EXPECT_THAT(credit_of(rules(best), {{{JE}, 0h}}), FieldsAre(0, 0, 0, 0, false));
  EXPECT_THAT(credit_of(rules(best, 100), {{{AC}, 1min}}), FieldsAre(0, 0, 0, 1, true));
}

TEST(Grade, AnExtensionNeverShortensTheTime) {
  EXPECT_EQ(due_for(rules(best), std::nullopt), kDue);
  EXPECT_EQ(due_for(rules(best), kDue + 1h), kDue + 1h);
  EXPECT_EQ(due_for(rules(best), kDue - 1h), kDue);
}

TEST(Grade, TheTotalIsTheSumOfThePartsAsShown) {
  Assignment assignment = rules(best);
  assignment.tasks = {{"a", 10}, {"b", 10}, {"c", 10}};
  Work work{.credits = {{"a", {1, 1.0 / 3, 0, 1}}, {"b", {2, 1.0 / 3, 0, 1}}}};
  EXPECT_EQ(total_points(assignment, work), 6.66);
  EXPECT_EQ(points_for(assignment.tasks[2], work), std::nullopt);
  work.overrides = {{"a", {0, "Copied"}}, {"c", {7.5, "In person"}}, {"dropped", {9, ""}}};
  EXPECT_EQ(total_points(assignment, work), 10.83);
  EXPECT_EQ(earned_points(assignment.tasks[0], work), 3.33);
  EXPECT_EQ(hundredths(1.005), 1.01);
}

TEST(Grade, ALateReportLowersOnlyTheMarksForTheReport) {
  Assignment assignment = rules(best);
  assignment.rubric = {{1, "Style", 5}, {2, "Analysis", 20, true}};
  Work work{.reported = kDue + 25h, .marks = {{1, {4}}, {2, {15}}}};
  EXPECT_EQ(total_points(assignment, work), 4 + 12);
  work.extension = kDue + 25h;
  EXPECT_EQ(total_points(assignment, work), 4 + 15);
}

TEST(Grade, BestNeverFallsWithAnAttemptNorLiesBelowLast) {
  EXPECT_TRUE(rc::check([] {
    const double percent = *rc::gen::element(0.0, 12.5, 50.0, 100.0);
    History history;
    for (std::chrono::minutes after = -48h; history.size() < 8;) {
      const double before = credit_of(rules(best, percent), history).share;
      after += *rc::gen::element(0, 1, 24, 48) * 1h;
      history.emplace_back(*rc::gen::element<Result>(Result{AC}, Result{WA}, Result{CE}, Result{JE},
                                                     Result{TLE, 30, 100}, Result{WA, 70, 100}),
                           after);
      const double share = credit_of(rules(best, percent), history).share;
      RC_ASSERT(before <= share && share <= 1);
      RC_ASSERT(credit_of(rules(last, percent), history).share <= share);
    }
  }));
}

// A course to which things happen at random, by the seed that is the parameter.
class StoredGrades : public ::testing::TestWithParam<unsigned> {
 protected:
  void SetUp() override {
    store::add_course(database_, {"algo", "Algorithms", "UTC"});
    for (const char* name : {"s1", "s2", "s3"}) {
      users_.push_back(enter_account(database_, {{0, name}}));
    }
    for (const char* problem : {"a", "b"}) problems_.save(problem, {}, std::nullopt, true);
    assignment_.course = "algo";
    assignment_.tasks = {{"a", 10}, {"b", 10}};
    assignment_.id = store::save_assignment(database_, assignment_);
  }

  template <class Value>
  Value any(const std::vector<Value>& values) {
    return values.at(random_() % values.size());
  }
  template <class Value>
  std::optional<Value> maybe(const std::vector<Value>& values) {
    return random_() % 4 == 0 ? std::optional(any(values)) : std::nullopt;
  }
  Timestamp any_time() { return kDue + any<int>({-24, 0, 1, 24, 25, 72}) * 1h; }

  void submit() {
    const auto problem = any<std::string>({"a", "b"});
    const bool practice = random_() % 5 == 0;
    submitted_.push_back(*store::add_submission(
        database_,
        {any(users_), problem, problems_.find(problem)->version_id, any<std::string>({"c", "java"}),
         "source", "", practice ? "" : "algo", practice ? 0 : assignment_.id, any_time()},
        std::nullopt));
  }

  // Workers finish in any order.
  void judge() {
    if (auto lease = store::take_judging(database_, "test")) leases_.push_back(*lease);
    if (leases_.empty() || random_() % 8 == 0) return;
    if (random_() % 4 == 0) std::swap(leases_.back(), leases_.front());
    Report report{any<Verdict>({AC, WA, WA, CE, JE})};
    if (report.verdict == WA) report.score = Score{any<double>({0, 30, 70}), 100};
    store::finish_judging(database_, leases_.back(), report);
    leases_.pop_back();
  }

  void close_rejudges() {
    for (const store::Rejudge& each : store::list_rejudges(database_)) {
      if (each.status != "open") continue;
      if (random_() % 8 == 0) {
        store::discard_rejudge(database_, each.id);
      } else if (each.waiting == 0) {
        Credits preview;
        for (const auto& row : store::work_out_credits(database_, assignment_, users_, each.id)) {
          preview[{row.user, row.problem}] = parts_of(row.credit);
        }
        store::apply_rejudge(database_, each.id);
        EXPECT_EQ(preview, stored_credits()) << "rejudge " << each.id;
      }
    }
  }

  void step() {
    const auto choice = random_() % 20;
    if (choice < 3 || submitted_.empty()) {
      submit();
    } else if (choice == 3) {
      assignment_.due = any_time();
      assignment_.late_percent = any<double>({0, 25, 100});
      assignment_.counting = any<Counting>({best, last});
      store::save_assignment(database_, assignment_);
    } else if (choice == 4) {
      const std::int64_t user = any(users_);
      const auto due = random_() % 3 == 0 ? std::nullopt : std::optional(any_time());
      store::set_extension(database_, assignment_, user, due);
    } else if (choice == 5) {
      problems_.save("a", {.titles = {{"en", std::to_string(random_())}}}, std::nullopt, true);
    } else if (choice == 6) {
      store::start_rejudge(database_, users_[0], "algo", any<std::string>({"one", "two"}),
                           {any(submitted_), submitted_.back()});
    } else {
      choice < 10 ? close_rejudges() : judge();
    }
  }

  using Parts = std::tuple<std::int64_t, double, double, int, bool>;
  using Credits = std::map<std::pair<std::int64_t, std::string>, Parts>;

  static Parts parts_of(const Credit& credit) {
    return {credit.submission, credit.share, credit.late_percent, credit.attempts, credit.solved};
  }

  Credits stored_credits() {
    Credits credits;
    for (const auto& [user, work] : store::find_work(database_, assignment_.id, users_)) {
      for (const auto& [problem, credit] : work.credits)
        credits[{user, problem}] = parts_of(credit);
    }
    return credits;
  }

  TempFolder folder_;
  Database database_{folder_.path() / "gavel.db"};
  Transaction never_synced_{database_};
  store::Problems problems_{database_};
  std::mt19937 random_{GetParam()};
  Assignment assignment_ = rules(best);
  store::Ids users_;
  store::Ids submitted_;
  std::vector<store::Lease> leases_;
};

TEST_P(StoredGrades, CreditsAndTalliesEqualThoseWorkedOutAfresh) {
  for (int count = 0; count < 400 && !HasFailure(); ++count) {
    step();
    Credits credits;
    std::map<Credits::key_type, std::vector<Try>> tries;
    std::map<std::tuple<std::string, std::int64_t, std::string>, std::int64_t> tallies;
    for (const store::Submission& each : store::find_submissions(database_, submitted_)) {
      if (each.assignment == 0 || !each.result) continue;
      std::vector<Try>& own = tries[{each.user_id, each.problem}];
      own.push_back({each.id, each.submitted, *each.result});
      credits[{each.user_id, each.problem}] = parts_of(credit_for(assignment_, *each.due, own));
      ++tallies[{each.problem, each.version_id, std::string(code(each.result->verdict))}];
    }
    decltype(tallies) stored;
    for (const store::Tally& each : store::list_tallies(database_, assignment_.id)) {
      stored[{each.problem, each.version_id, each.verdict}] += each.count;
    }
    EXPECT_EQ(stored_credits(), credits) << "step " << count;
    EXPECT_EQ(stored, tallies) << "step " << count;
  }
}

bool passes(const store::Submission& row, const store::SubmissionFilter& filter) {
  const auto is = [](const auto& wanted, const auto& value) { return !wanted || *wanted == value; };
  return is(filter.id, row.id) && is(filter.user_id, row.user_id) &&
         is(filter.course, row.course) && is(filter.assignment, row.assignment) &&
         is(filter.problem, row.problem) && is(filter.language, row.language) &&
         is(filter.status, row.status) &&
         is(filter.verdict, row.result ? code(row.result->verdict) : "") &&
         (!filter.stale || row.stale) && row.submitted >= filter.from.value_or(row.submitted) &&
         (!filter.until || row.submitted < *filter.until) &&
         std::ranges::count(filter.other_than, row.problem) == 0;
}

TEST_P(StoredGrades, SearchingEqualsFilteringEveryRow) {
  for (int count = 0; count < 300; ++count) step();
  submit();
  auto rows = store::find_submissions(database_, submitted_);
  std::ranges::sort(rows, std::greater(),
                    [](auto& row) { return std::pair(row.submitted, row.id); });
  for (int count = 0; count < 150; ++count) {
    const auto before = maybe(submitted_);
    std::vector<store::SubmissionFilter> filters(any<std::size_t>({1, 2}));
    for (store::SubmissionFilter& filter : filters) {
      filter = {random_() % 4 == 0 ? maybe(submitted_) : std::nullopt,
                maybe(users_),
                maybe<std::string>({"algo", ""}),
                maybe<std::int64_t>({assignment_.id}),
                maybe<std::string>({"a", "b"}),
                maybe<std::string>({"c", "java"}),
                maybe<std::string>({"AC", "WA"}),
                maybe<std::string>({"queued", "judging", "done"}),
                random_() % 4 == 0,
                maybe<Timestamp>({any_time()}),
                maybe<Timestamp>({any_time()}),
                before,
                {maybe<std::string>({"a"}).value_or("none")}};
    }
    const auto limit = any<std::int64_t>({3, 1000});
    store::Ids expected;
    auto row = before ? std::ranges::find(rows, *before, &store::Submission::id) + 1 : rows.begin();
    for (; row != rows.end() && std::ssize(expected) < limit; ++row) {
      if (std::ranges::any_of(filters, [&](const auto& each) { return passes(*row, each); })) {
        expected.push_back(row->id);
      }
    }
    ASSERT_EQ(store::search_submissions(database_, filters, limit), expected) << "search " << count;
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, StoredGrades, ::testing::Range(1U, 7U));

}  // namespace
}  // namespace gavel::testing
