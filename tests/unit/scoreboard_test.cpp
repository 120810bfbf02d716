#include "judge/model/scoreboard.hpp"

#include <rapidcheck.h>

#include "tests/support/assertions.hpp"

namespace gavel::testing {
namespace {

using enum Aggregation;

// One sample, and two tests in each group.
Problem scored(const std::vector<Group>& groups, Aggregation how = sum) {
  Problem problem{.scoring = Group{"secret", 100, how}, .groups = {{"sample"}}, .tests = {{}}};
  for (const Group& group : groups) {
    problem.tests.insert(problem.tests.end(), 2, {.group = problem.groups.size()});
    problem.groups.push_back(group);
  }
  return problem;
}

struct Played {
  Verdict verdict;
  double score;
  std::string ran;
};

// A letter for each test: A passes, H earns half, W and T fail.
Played play(const Problem& problem, const std::string& results, bool all = false) {
  Scoreboard board(problem);
  std::string ran;
  for (std::size_t index = 0; index < problem.tests.size(); ++index) {
    const gavel::Test& test = problem.tests[index];
    const char letter = results[index];
    ran += all || board.needs(test) ? letter : '-';
    if (ran.back() == '-') continue;
    board.record(test,
                 letter == 'W'   ? Verdict::WA
                 : letter == 'T' ? Verdict::TLE
                                 : Verdict::AC,
                 letter == 'H' && board.max_points(test) ? 0.5 : 1);
  }
  return {board.verdict(), board.score().value_or(Score{-1}).points, ran};
}

TEST(Scoreboard, APassFailProblemStopsAtTheFirstFailure) {
  Problem problem = scored({{"a"}, {"b"}});
  problem.scoring.reset();
  EXPECT_EQ(play(problem, "AATWA").ran, "AAT--");
  EXPECT_EQ(play(problem, "AATWA", true).verdict, Verdict::TLE);
  EXPECT_FALSE(Scoreboard(problem).score());
}

TEST(Scoreboard, LaterGroupsStillEarnTheirPoints) {
  const Played played = play(scored({{"a", 30}, {"b", 70}}), "AWAAA");
  EXPECT_EQ(played.ran, "AW-AA");
  EXPECT_EQ(played.score, 70);
  EXPECT_EQ(played.verdict, Verdict::WA);
}

TEST(Scoreboard, AGroupWorthNothingEarnsNothing) {
  EXPECT_EQ(play(scored({{"a", 0}, {"b", 100}}), "AAAWW").score, 0);
}

TEST(Scoreboard, Aggregates) {
  EXPECT_EQ(play(scored({{"a", 40, sum}, {"b", 60, min}}), "AWHAH").score, 10 + 30);
  EXPECT_EQ(play(scored({{"a", 100, sum}, {"b", 100, sum}}, min), "AAHAW").score, 50);
  EXPECT_EQ(play(scored({{"a", 30}, {"b", 70}}, pass_fail), "AAAAW").score, 0);
}

TEST(Scoreboard, AFailureLocksAChainOfGroups) {
  const Problem problem = scored({{"a", 20}, {"b", 30, pass_fail, {"a"}}, {"c", 50, sum, {"b"}}});
  EXPECT_EQ(play(problem, "AAWAAAA").ran, "AAW----");
  EXPECT_EQ(play(problem, "AAWAAAA", true).score, 0);
}

TEST(Scoreboard, SkippingTestsNeverChangesTheResult) {
  EXPECT_TRUE(rc::check([] {
    std::vector<Group> groups;
    for (const char* name : {"a", "b", "c"}) {
      groups.push_back({name,
                        30,
                        *rc::gen::element(pass_fail, sum, min),
                        {*rc::gen::element<std::string>("", "sample", "a", "b")}});
    }
    const Problem problem = scored(groups, *rc::gen::element(pass_fail, sum, min));
    const auto results =
        *rc::gen::container<std::string>(7, rc::gen::elementOf(std::string("AAAAHWT")));
    RC_ASSERT(play(problem, results).score == play(problem, results, true).score);
    RC_ASSERT(play(problem, results).verdict == play(problem, results, true).verdict);
  }));
}

}  // namespace
}  // namespace gavel::testing
