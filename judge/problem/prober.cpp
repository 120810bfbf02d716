#include "judge/problem/prober.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/base/hash.hpp"
#include "judge/grading/pipeline.hpp"
#include "judge/grading/trial.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel {
namespace {

constexpr Duration kLeastPatience = std::chrono::seconds(4);

Package package_for(const Problem& problem) {
  const Probing& probing = problem.probing.value();
  DeclaredTest model{.test = problem.tests.back(),
                     .origin = "gavel.yaml",
                     .solver = Call{probing.solver},
                     .validator_arguments = probing.validator_arguments};
  model.test.name = "a generated input";
  model.test.feedback = Feedback::never;
  model.test.hint.clear();
  Package package{.problem = problem, .tests = {model}};
  package.programs = probing.programs;
  package.validators = probing.validators;
  return package;
}

// From all that students cannot see, and not from added tests, which would change it.
std::int64_t first_seed(const Problem& problem) {
  std::vector<std::string> parts;
  for (const Test& test : problem.tests) {
    if (!test.name.starts_with(kAddedTest)) parts.push_back(test.input.hash);
  }
  for (const auto& [path, program] : problem.probing->programs) {
    for (const auto& [name, blob] : program.files) parts.push_back(blob.hash);
  }
  return 1'000'000 + std::stoll(key_of(parts).substr(0, 7), nullptr, 16);
}

}  // namespace

Prober::Prober(Worker& worker, const Problem& problem)
    : worker_(worker),
      package_(package_for(problem)),
      first_seed_(first_seed(problem)),
      tools_(worker, package_, std::max(kLeastPatience, 2 * problem.limits.run.time)) {}

Blob Prober::generate(const Probing::Arguments& call, std::int64_t size, std::int64_t seed) const {
  DeclaredTest test = package_.tests[0];
  Call& filled = test.generator.emplace_back(Call{package_.problem.probing->generator});
  for (const std::string& word : call) {
    filled.arguments.push_back(
        replaced(replaced(word, "{size}", std::to_string(size)), "{seed}", std::to_string(seed)));
  }
  return tools_.generate(worker_, test).input;
}

Test Prober::validated(const Blob& input) const {
  for (const auto& validator : package_.validators) {
    const auto fault = tools_.validate(worker_, validator.first, package_.tests[0], input);
    if (fault) throw Error(*fault);
  }
  Test test = package_.tests[0].test;
  test.input = test.answer = input;
  return test;
}

Test Prober::answered(Test test) const {
  test.answer = tools_.solve(worker_, package_.tests[0], test.input);
  return test;
}

void check_solver(Worker& worker, const Problem& problem) {
  const std::string& path = problem.probing->solver;
  const Verdict verdict = judge(worker, {problem, problem.probing->programs.at(path)}).verdict;
  if (verdict != Verdict::AC) {
    throw Error(fmt::format("gavel.yaml: the solution for explanations, {}, gets {} on the tests",
                            path, code(verdict)));
  }
}

Problem with_test(Worker& worker, Problem problem, const Blob& input) {
  if (std::ranges::count(problem.tests, input, &Test::input) > 0) return problem;
  if (!problem.probing) throw Error("this problem names no generator for explanations");
  const Prober prober(worker, problem);
  Test test = prober.answered(prober.validated(input));
  const auto added = std::ranges::count_if(
      problem.tests, [](const Test& each) { return each.name.starts_with(kAddedTest); });
  test.name = fmt::format("{}{}", kAddedTest, added + 1);
  // The group's tests give up a part of their points to it, so that the group is worth the same.
  if (problem.groups[test.group].aggregation == Aggregation::sum && test.points) {
    const auto count =
        static_cast<double>(std::ranges::count(problem.tests, test.group, &Test::group));
    test.points = 0;
    for (Test& other : problem.tests) {
      if (other.group != test.group || !other.points) continue;
      *test.points += *other.points / (count + 1);
      *other.points -= *other.points / (count + 1);
    }
  }
  problem.tests.push_back(test);
  for (const Source& witness : problem.probing->witnesses) {
    const Verdict verdict = replay_test(worker, problem, witness, test.name).verdict;
    if (verdict == Verdict::AC || verdict == Verdict::TLE) continue;
    throw Error("the package's accepted solutions disagree on this input; mend them first");
  }
  return problem;
}

}  // namespace gavel
