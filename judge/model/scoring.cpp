#include "judge/model/scoring.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace gavel {
namespace {

// So that thirds add up to a whole.
double rounded(double points) {
  return std::round(points * 1e6) / 1e6;
}

bool accepted(const Mark& mark) {
  return mark.verdict == Verdict::AC;
}

Verdict verdict_of(const Group& group, const std::vector<Mark>& marks) {
  using enum Verdict;
  if (group.acceptance == Acceptance::always ||
      (group.accept_if_any && std::ranges::any_of(marks, accepted))) {
    return AC;
  }
  for (const Verdict worst : {RE, MLE, TLE, OLE}) {
    if (group.acceptance == Acceptance::worst_error &&
        std::ranges::count(marks, worst, &Mark::verdict) > 0) {
      return worst;
    }
  }
  const auto failure = std::ranges::find_if_not(marks, accepted);
  return failure == marks.end() ? AC : failure->verdict;
}

double points_of(const Group& group, const std::vector<Mark>& marks) {
  const double sum = std::accumulate(marks.begin(), marks.end(), 0.0,
                                     [](double total, Mark mark) { return total + mark.points; });
  switch (group.aggregation) {
    case Aggregation::pass_fail:
      return std::ranges::all_of(marks, accepted) ? group.max_score.value_or(0) : 0;
    case Aggregation::min:
      return std::ranges::min(marks, {}, &Mark::points).points;
    case Aggregation::max:
      return std::ranges::max(marks, {}, &Mark::points).points;
    case Aggregation::average:
      return sum / static_cast<double>(marks.size());
    default:
      return sum;
  }
}

// Whether the rest of a group can no longer change its points.
bool settled_by(const Group& group, const Mark& mark) {
  return !accepted(mark) &&
         (group.stops_at_failure || group.aggregation == Aggregation::pass_fail ||
          (group.aggregation == Aggregation::min && mark.points == 0 && !group.accept_if_any));
}

// The group directly within `group` that holds the test, or `group` itself; else nothing.
std::optional<std::size_t> branch_to(const Problem& problem, const Test& test, std::size_t group) {
  std::size_t at = test.group;
  while (at > group && problem.groups[at].parent != group) at = problem.groups[at].parent;
  return at >= group ? std::optional(at) : std::nullopt;
}

class Walk {
 public:
  Walk(const Problem& problem, const Examiner& examiner, bool all_tests)
      : problem_(problem),
        examiner_(examiner),
        all_tests_(all_tests),
        points_(problem.groups.size()) {}

  Standing run() {
    const Mark whole = visit(0, true);
    if (!problem_.scored) return {verdict_, std::nullopt};
    Score score{rounded(whole.points), problem_.groups[0].max_score, {}, whole.verdict};
    for (const std::size_t index : listed_groups(problem_)) {
      const Group& group = problem_.groups[index];
      if (group.counts && group.name != "sample") {
        score.groups.push_back({group.name, rounded(points_[index]), group.max_score});
      }
    }
    return {verdict_, score};
  }

 private:
  // Consumes the group's tests. They count only while `live`.
  Mark visit(std::size_t index, bool live) {
    const Group& group = problem_.groups[index];
    for (const std::string& name : group.requires_pass) live = live && !failed_.contains(name);
    const bool entered = live;
    const std::size_t failures_before = failures_;
    std::vector<Mark> marks;
    while (next_ < problem_.tests.size()) {
      const auto branch = branch_to(problem_, problem_.tests[next_], index);
      if (!branch) break;
      const Mark mark = *branch == index ? take_test(live) : visit(*branch, live);
      const bool counts = *branch == index || problem_.groups[*branch].counts;
      if (live && counts) marks.push_back(mark);
      if (counts ? settled_by(group, mark) : group.stops_at_failure && !accepted(mark))
        live = false;
    }
    if (failures_ > failures_before) failed_.insert(group.name);
    if (!entered || marks.empty() || !problem_.scored) return {verdict_, 0};
    const Mark mark = group.aggregation == Aggregation::grader
                          ? examiner_.grade(group, marks)
                          : Mark{verdict_of(group, marks), points_of(group, marks)};
    points_[index] = mark.points;
    return mark;
  }

  Mark take_test(bool live) {
    const Test& test = problem_.tests[next_++];
    live = live && (problem_.scored || verdict_ == Verdict::AC);
    const Mark mark = live || all_tests_ ? examiner_.run(test) : Mark();
    if (!live || !accepted(mark)) ++failures_;
    if (live && verdict_ == Verdict::AC) verdict_ = mark.verdict;
    return mark;
  }

  const Problem& problem_;
  const Examiner& examiner_;
  bool all_tests_;
  std::size_t next_ = 0;
  std::size_t failures_ = 0;
  Verdict verdict_ = Verdict::AC;
  std::set<std::string> failed_;
  std::vector<double> points_;
};

}  // namespace

Standing examine(const Problem& problem, const Examiner& examiner, bool all_tests) {
  return Walk(problem, examiner, all_tests).run();
}

bool lies_in(const Problem& problem, const Test& test, std::size_t group) {
  return branch_to(problem, test, group).has_value();
}

std::vector<std::size_t> listed_groups(const Problem& problem) {
  std::vector<bool> holds_tests(problem.groups.size());
  for (const Test& test : problem.tests) holds_tests[test.group] = true;
  std::vector<std::size_t> listed;
  for (const Test& test : problem.tests) {
    std::size_t group = *branch_to(problem, test, 0);
    if (problem.groups[group].name == "secret" && !holds_tests[group]) {
      group = *branch_to(problem, test, group);
    }
    if (listed.empty() || listed.back() != group) listed.push_back(group);
  }
  return listed;
}

}  // namespace gavel
