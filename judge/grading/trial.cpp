#include "judge/grading/trial.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/grading/pipeline.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel {
namespace {

Report try_tests(Worker& worker, Problem problem, const Source& source, std::vector<Test> tests,
                 bool checks_output = true) {
  problem.scored = false;
  problem.grader.reset();
  if (!checks_output) {
    problem.checker.reset();
    problem.passes = 1;
  }
  problem.groups = {Group()};
  problem.tests = std::move(tests);
  for (Test& test : problem.tests) test.group = 0;
  return judge(worker, {.problem = problem,
                        .source = source,
                        .all_tests = true,
                        .procedure = {Recording::on, checks_output},
                        .kept_output = kTrialOutput});
}

}  // namespace

Report try_samples(Worker& worker, const Problem& problem, const Source& source) {
  std::vector<Test> samples;
  for (const Test& test : problem.tests) {
    if (test.feedback == Feedback::always) samples.push_back(test);
  }
  if (samples.empty()) throw Error("this problem has no samples to run");
  return try_tests(worker, problem, source, std::move(samples));
}

Report try_input(Worker& worker, const Problem& problem, const Source& source,
                 std::string_view input) {
  if (problem.interactor) {
    throw Error("an interactive problem cannot run on your own input; run the samples instead");
  }
  if (bytes(input.size()) > kLargestTrialInput) {
    throw Error(
        fmt::format("the input is larger than the limit of {}", in_words(kLargestTrialInput)),
        Error::Kind::too_large);
  }
  Test test{.name = "input", .input = worker.store().put(input), .feedback = Feedback::always};
  if (const auto sample = std::ranges::find(problem.tests, Feedback::always, &Test::feedback);
      sample != problem.tests.end()) {
    test.arguments = sample->arguments;
    test.files = sample->files;
  }
  test.answer = test.input;  // never read
  return try_tests(worker, problem, source, {test}, false);
}

Report replay_test(Worker& worker, const Problem& problem, const Source& source,
                   const std::string& test_name) {
  const auto test = std::ranges::find(problem.tests, test_name, &Test::name);
  if (test == problem.tests.end()) {
    throw Error(fmt::format("this problem has no test named `{}`", excerpt(test_name, 80)),
                Error::Kind::not_found);
  }
  return try_tests(worker, problem, source, {*test});
}

}  // namespace gavel
