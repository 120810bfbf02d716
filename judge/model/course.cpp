#include "judge/model/course.hpp"

#include <algorithm>
#include <array>

#include "judge/model/text.hpp"

namespace gavel {
namespace {

constexpr std::array<std::string_view, 2> kCountings{"best", "last"};
constexpr std::array<std::string_view, 3> kDisclosures{"verdict", "samples", "tests"};
constexpr std::array<std::string_view, 5> kStudies{"counterexample", "crash", "growth", "strength",
                                                   "similarity"};

}  // namespace

std::set<Study> all_studies() {
  std::set<Study> all;
  for (const std::string_view each : kStudies) all.insert(parse_study(each));
  return all;
}

std::string_view name(Study study) {
  return kStudies.at(static_cast<std::size_t>(study));
}

Study parse_study(std::string_view name) {
  return static_cast<Study>(choice_among(kStudies, name, "explanation"));
}

std::string_view name(Counting counting) {
  return kCountings.at(static_cast<std::size_t>(counting));
}

std::string_view name(Disclosure disclosure) {
  return kDisclosures.at(static_cast<std::size_t>(disclosure));
}

Counting parse_counting(std::string_view name) {
  return static_cast<Counting>(choice_among(kCountings, name, "counting"));
}

Disclosure parse_disclosure(std::string_view name) {
  return static_cast<Disclosure>(choice_among(kDisclosures, name, "feedback"));
}

const Task* Assignment::task(std::string_view problem) const {
  const auto found = std::ranges::find(tasks, problem, &Task::problem);
  return found == tasks.end() ? nullptr : &*found;
}

std::set<Study> Assignment::shown_studies() const {
  return feedback == Disclosure::verdict ? std::set<Study>() : studies;
}

double Assignment::max_points() const {
  double sum = 0;
  for (const Task& each : tasks) sum += each.points;
  for (const Criterion& each : rubric) sum += each.points;
  return sum;
}

}  // namespace gavel
