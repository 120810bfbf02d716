#include "judge/model/scoring.hpp"

#include <rapidcheck.h>

#include "tests/support/assertions.hpp"

namespace gavel::testing {
namespace {

using enum Aggregation;

Group group(const std::string& name, double score, Aggregation how = pass_fail,
            const std::vector<std::string>& required = {}) {
  return {name, 2, how, score, required};
}

// One sample, and two tests in each group.
Problem scored(const std::vector<Group>& groups, Aggregation how = sum) {
  Problem problem{.scored = true, .tests = {{.name = "0", .group = 1}}};
  problem.groups.push_back({.name = "sample", .counts = false});
  problem.groups.push_back({"secret", 0, how, 100});
  for (const Group& each : groups) {
    for (int count = 0; count < 2; ++count) {
      problem.tests.push_back({.name = std::to_string(problem.tests.size()),
                               .group = problem.groups.size(),
                               .points = *each.max_score / (each.aggregation == sum ? 2 : 1)});
    }
    problem.groups.push_back(each);
  }
  return problem;
}

struct Played {
  Verdict verdict;
  Score score;
  std::string ran;
};

// A letter for each test: A passes, H passes with half, P fails with half, W and T fail.
Played play(const Problem& problem, const std::string& results, bool all = false) {
  std::string ran(results.size(), '-');
  const auto run = [&](const gavel::Test& test) {
    const char letter = ran[std::stoul(test.name)] = results[std::stoul(test.name)];
    return Mark{letter == 'T'                    ? Verdict::TLE
                : letter == 'A' || letter == 'H' ? Verdict::AC
                                                 : Verdict::WA,
                *test.points * (letter == 'A'                    ? 1
                                : letter == 'H' || letter == 'P' ? 0.5
                                                                 : 0)};
  };
  const Standing standing = examine(problem, {run}, all);
  return {standing.verdict, standing.score.value_or(Score{-1}), ran};
}

TEST(Scoring, APassFailProblemStopsAtTheFirstFailure) {
  Problem problem = scored({group("a", 0), group("b", 0)});
  problem.scored = false;
  EXPECT_EQ(play(problem, "AATWA").ran, "AAT--");
  EXPECT_EQ(play(problem, "AATWA", true).ran, "AATWA");
  EXPECT_EQ(play(problem, "AATWA", true).verdict, Verdict::TLE);
  EXPECT_EQ(play(problem, "AAAAA").score.points, -1);
}

TEST(Scoring, LaterGroupsStillEarnTheirPoints) {
  const Played played = play(scored({group("a", 30), group("b", 70)}), "AWAAA");
  EXPECT_EQ(played.ran, "AW-AA");
  EXPECT_EQ(played.score.points, 70);
  EXPECT_EQ(played.verdict, Verdict::WA);
  EXPECT_EQ(played.score.groups.at(1).name, "b");
}

TEST(Scoring, AGroupWorthNothingEarnsNothing) {
  EXPECT_EQ(play(scored({group("a", 0), group("b", 100)}), "AAAWW").score.points, 0);
}

TEST(Scoring, Aggregates) {
  EXPECT_EQ(play(scored({group("a", 40, sum), group("b", 60, min)}), "AWHPA").score.points,
            10 + 30);
  EXPECT_EQ(play(scored({group("a", 40, max), group("b", 60, average)}), "AWHWA").score.points,
            20 + 30);
  EXPECT_EQ(play(scored({group("a", 100, sum), group("b", 100, sum)}, min), "AAHAW").score.points,
            50);
  EXPECT_EQ(play(scored({group("a", 30), group("b", 70)}, pass_fail), "AAAAW").score.points, 0);
}

TEST(Scoring, AFailureLocksAChainOfGroups) {
  const Problem problem =
      scored({group("a", 20), group("b", 30, pass_fail, {"a"}), group("c", 50, sum, {"b"})});
  EXPECT_EQ(play(problem, "AAWAAAA").ran, "AAW----");
  EXPECT_EQ(play(problem, "AAWAAAA", true).score.points, 0);
}

TEST(Scoring, TheGradedVerdictIsApartFromTheFirstFailure) {
  Problem problem = scored({group("a", 30), group("b", 70)});
  problem.groups[2].acceptance = Acceptance::worst_error;
  EXPECT_EQ(play(problem, "AWATA").score.graded, Verdict::TLE);
  problem.groups[2].accept_if_any = true;
  EXPECT_EQ(play(problem, "AWAAA").score.graded, Verdict::AC);
  EXPECT_EQ(play(problem, "AWAAA").verdict, Verdict::WA);
}

TEST(Scoring, SkippingTestsNeverChangesTheResult) {
  EXPECT_TRUE(rc::check([] {
    std::vector<Group> groups;
    for (const char* name : {"a", "b", "c"}) {
      groups.push_back(group(name, 30, *rc::gen::element(pass_fail, sum, min, max, average)));
    }
    const auto results =
        *rc::gen::container<std::string>(7, rc::gen::elementOf(std::string("AAAAHPWT")));
    double expected = 0;
    for (std::size_t index = 0; index < groups.size(); ++index) {
      const auto share = [](char letter) {
        return letter == 'A' ? 1 : letter == 'H' || letter == 'P' ? 0.5 : 0;
      };
      const std::string own = results.substr(1 + 2 * index, 2);
      const Aggregation how = groups[index].aggregation;
      expected += 30 * (how == pass_fail ? (own.find_first_of("PWT") == std::string::npos ? 1 : 0)
                        : how == min     ? std::min(share(own[0]), share(own[1]))
                        : how == max     ? std::max(share(own[0]), share(own[1]))
                                         : (share(own[0]) + share(own[1])) / 2);
    }
    for (const bool all : {false, true})
      RC_ASSERT(play(scored(groups), results, all).score.points == expected);
    RC_ASSERT(play(scored(groups), results).verdict == play(scored(groups), results, true).verdict);
  }));
}

}  // namespace
}  // namespace gavel::testing
