#include "judge/problem/prepare.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "judge/base/hash.hpp"
#include "judge/grading/pipeline.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/problem/pattern.hpp"
#include "judge/problem/tools.hpp"

namespace gavel {
namespace {

constexpr Duration kDefaultTimeLimit = std::chrono::seconds(2);
constexpr Duration kPatienceWithMistakes = std::chrono::seconds(10);

std::vector<Test> make_tests(Workshop& workshop, const Package& package) {
  std::vector<std::string> needed;
  for (const DeclaredTest& test : package.tests) {
    if (!test.input) needed.push_back(test.generator.at(0).program);
    if (!test.answer && test.solver) needed.push_back(test.solver->program);
  }
  const Tools tools(workshop, package, needed);

  std::vector<Test> tests(package.tests.size());
  workshop.for_each("generating", tests.size(), [&](Worker& worker, std::size_t index) {
    const DeclaredTest& declared = package.tests[index];
    TestFiles files =
        declared.input ? TestFiles{*declared.input} : tools.generate(worker, declared);
    if (declared.answer) files.answer = declared.answer;
    tests[index] = declared.test;
    tests[index].input = files.input;
    tests[index].answer = files.answer ? *files.answer : tools.solve(worker, declared, files.input);
  });
  return tests;
}

void settle_output_limit(const Package& package, Problem& problem) {
  Bytes& limit = problem.limits.run.output;
  for (const Test& test : problem.tests) {
    // Twice the answer leaves room for other spacing and line ends.
    if (!package.output_limit_declared) {
      limit = std::max(limit, MiB((test.answer.size * 2).mib() + 1));
    } else if (test.answer.size > limit && !problem.checker && !problem.interactor) {
      throw Error(
          fmt::format("{}: the answer of {} is {}, above the output limit of {} in "
                      "problem.yaml",
                      package.name, test.name, in_words(test.answer.size), in_words(limit)));
    }
  }
}

// Remembered, so that loading the package again gives the same limit.
std::optional<Duration> slowest_run(Worker& worker, Problem problem, const Source& source,
                                    const LabelledSubmission& submission, Duration patience) {
  std::erase_if(problem.tests, [&](const Test& test) {
    return std::ranges::none_of(submission.expectations, [&](const Expectation& rule) {
      return rule.bounds_time_limit && matches(rule.tests, test.name);
    });
  });
  problem.scored = false;
  const Job job{problem, source, !submission.accepted(), Duration(1000)};
  // Before the patience is set: a run that ended within one takes as long under another.
  const std::string key = key_of({"time", key_of_runs(worker.config().languages, job)});
  if (const auto note = worker.store().recall(key)) return Duration(number_after(*note, ""));

  problem.limits.run.time = patience;
  const Report report = judge(worker, job);
  if (report.verdict == Verdict::JE) throw Error(report.fault);
  // Verification reports a submission that fails, which says nothing about time.
  if (report.tests.empty() ||
      std::ranges::count(report.tests, Verdict::TLE, &TestResult::verdict) > 0) {
    return std::nullopt;
  }
  const Duration slowest = slowest_time(report);
  worker.store().remember(key, std::to_string(slowest.count()));
  return slowest;
}

// In seconds of the problem's limit.
double time_needed(Worker& worker, const Problem& problem, const LabelledSubmission& submission) {
  const Languages& languages = worker.config().languages;
  const auto has_runtime = [&](const Source& source) {
    return languages.get(source.language).runtime > Bytes();
  };
  std::vector<Source> candidates = languages.candidates_for(*submission.source);
  // PyPy is likely the faster, and its time then cuts CPython's run short.
  if (has_runtime(candidates[0])) std::ranges::rotate(candidates, candidates.begin() + 1);
  std::optional<double> least;
  for (const Source& source : candidates) {
    if (least && !has_runtime(source)) break;
    const Duration patience = least                   ? from_seconds(*least)
                              : submission.accepted() ? tool_allowance().time
                                                      : kPatienceWithMistakes;
    if (const auto time = slowest_run(worker, problem, source, submission, patience)) {
      least =
          std::min(least.value_or(HUGE_VAL), seconds(*time) / problem.time_factor(source.language));
    }
  }
  return least.value_or(0);
}

Duration derive_time_limit(Workshop& workshop, Package& package, const Problem& problem) {
  std::vector<const LabelledSubmission*> timed;
  for (const LabelledSubmission& each : package.submissions) {
    if (each.source && std::ranges::any_of(each.expectations, &Expectation::bounds_time_limit)) {
      timed.push_back(&each);
    }
  }
  if (timed.empty()) {
    const Duration limit = std::max(kDefaultTimeLimit, package.least_time_limit);
    package.warnings.push_back(
        fmt::format("{}: there is no time limit and no solution to derive one from; "
                    "using {} (--time-limit sets it)",
                    package.name, in_words(limit)));
    return limit;
  }
  std::vector<double> needs(timed.size());
  workshop.for_each("timing", timed.size(), [&](Worker& worker, std::size_t index) {
    needs[index] = time_needed(worker, problem, *timed[index]);
  });
  const double steps =
      std::ranges::max(needs) * package.time_multiplier / seconds(package.time_resolution);
  return std::max(package.least_time_limit,
                  package.time_resolution * std::max(1L, std::lround(std::ceil(steps))));
}

}  // namespace

Problem prepare(Workshop& workshop, Package& package) {
  Problem problem = package.problem;
  problem.tests = make_tests(workshop, package);
  settle_output_limit(package, problem);
  if (problem.limits.run.memory > machine_memory()) {
    package.warnings.push_back(fmt::format("{}: the memory limit is above this machine's {}",
                                           package.name, in_words(machine_memory())));
  }
  if (problem.limits.run.time == Duration()) {
    problem.limits.run.time = derive_time_limit(workshop, package, problem);
  }
  return problem;
}

}  // namespace gavel
