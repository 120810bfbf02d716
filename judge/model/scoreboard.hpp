#pragma once

#include <optional>
#include <vector>

#include "judge/model/problem.hpp"
#include "judge/model/report.hpp"

namespace gavel {

// Follows one submission through a problem's tests, in order.
class Scoreboard {
 public:
  explicit Scoreboard(const Problem& problem);

  // Whether running this test could still change the verdict or the score.
  bool needs(const Test& test) const;
  // What a checker may award on this test. Nothing where a test can only pass or fail.
  std::optional<double> max_points(const Test& test) const;
  // `share` is the part of `max_points` that an accepted test earned.
  void record(const Test& test, Verdict verdict, double share = 1);

  // That of the first test that failed.
  Verdict verdict() const { return verdict_; }
  std::optional<Score> score() const;

 private:
  struct Tally {
    std::size_t tests = 0;
    std::size_t passed = 0;
    bool failed = false;
    double sum_of_shares = 0;
    double least_share = 1;
  };

  bool unlocked(std::size_t group) const;
  double points(std::size_t group) const;

  const Problem& problem_;
  std::vector<Tally> tallies_;
  Verdict verdict_ = Verdict::AC;
};

}  // namespace gavel
