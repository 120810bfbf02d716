#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "judge/model/problem.hpp"
#include "judge/model/report.hpp"

namespace gavel {

// What a test or a group came to.
struct Mark {
  Verdict verdict = Verdict::AC;
  double points = 0;
};

struct Examiner {
  std::function<Mark(const Test&)> run;
  std::function<Mark(const Group&, const std::vector<Mark>&)> grade;  // for Aggregation::grader
};

struct Standing {
  Verdict verdict = Verdict::AC;  // that of the first test that failed
  std::optional<Score> score;
};

// Takes a submission through the tests, in order. Unless `all_tests` is set, it leaves out those
// that can no longer change the verdict or the score; running them changes neither.
Standing examine(const Problem& problem, const Examiner& examiner, bool all_tests);

// The groups that a report lists, in order: the outermost ones that do more than hold groups.
std::vector<std::size_t> listed_groups(const Problem& problem);
bool lies_in(const Problem& problem, const Test& test, std::size_t group);

}  // namespace gavel
