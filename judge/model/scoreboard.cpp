#include "judge/model/scoreboard.hpp"

#include <algorithm>
#include <cmath>

namespace gavel {
namespace {

// So that thirds add up to a whole.
double rounded(double points) {
  return std::round(points * 1e6) / 1e6;
}

}  // namespace

Scoreboard::Scoreboard(const Problem& problem)
    : problem_(problem), tallies_(problem.groups.size()) {
  for (const Test& test : problem.tests) ++tallies_.at(test.group).tests;
}

// Tests of a locked group never count as passed, so a lock carries down a chain of groups.
bool Scoreboard::unlocked(std::size_t group) const {
  const std::vector<std::string>& required = problem_.groups[group].requires_pass;
  for (std::size_t earlier = 0; earlier < group && !required.empty(); ++earlier) {
    if (tallies_[earlier].passed < tallies_[earlier].tests &&
        std::ranges::count(required, problem_.groups[earlier].name) > 0) {
      return false;
    }
  }
  return true;
}

bool Scoreboard::needs(const Test& test) const {
  if (verdict_ == Verdict::AC) return true;
  if (!problem_.scoring || !unlocked(test.group)) return false;
  return !tallies_[test.group].failed ||
         problem_.groups[test.group].aggregation == Aggregation::sum;
}

std::optional<double> Scoreboard::max_points(const Test& test) const {
  const Group& group = problem_.groups[test.group];
  if (!problem_.scoring || group.aggregation == Aggregation::pass_fail) return std::nullopt;
  if (group.aggregation == Aggregation::min) return group.max_score;
  return group.max_score / static_cast<double>(tallies_[test.group].tests);
}

void Scoreboard::record(const Test& test, Verdict verdict, double share) {
  Tally& tally = tallies_[test.group];
  if (verdict == Verdict::AC && unlocked(test.group)) {
    ++tally.passed;
    tally.sum_of_shares += share;
    tally.least_share = std::min(tally.least_share, share);
  } else {
    tally.failed = true;
    if (verdict_ == Verdict::AC) verdict_ = verdict;
  }
}

double Scoreboard::points(std::size_t index) const {
  const Group& group = problem_.groups[index];
  const Tally& tally = tallies_[index];
  if (tally.tests == 0) return 0;
  if (group.aggregation == Aggregation::sum) {
    return group.max_score * tally.sum_of_shares / static_cast<double>(tally.tests);
  }
  return tally.passed == tally.tests ? group.max_score * tally.least_share : 0;
}

std::optional<Score> Scoreboard::score() const {
  if (!problem_.scoring) return std::nullopt;
  Score score{.max_points = problem_.scoring->max_score};
  double sum = 0;
  double least = score.max_points;
  bool all_passed = true;
  for (std::size_t index = 1; index < problem_.groups.size(); ++index) {
    const double earned = points(index);
    sum += earned;
    least = std::min(least, earned);
    all_passed = all_passed && tallies_[index].passed == tallies_[index].tests;
    const Group& group = problem_.groups[index];
    score.groups.push_back({group.name, rounded(earned), group.max_score});
  }
  const Aggregation how = problem_.scoring->aggregation;
  const double whole = all_passed ? score.max_points : 0;
  score.points = rounded(how == Aggregation::sum ? sum : how == Aggregation::min ? least : whole);
  return score;
}

}  // namespace gavel
