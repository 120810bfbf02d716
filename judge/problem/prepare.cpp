#include "judge/problem/prepare.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "judge/base/hash.hpp"
#include "judge/grading/checker.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/problem/pattern.hpp"
#include "judge/problem/tools.hpp"

namespace gavel {
namespace {

constexpr Duration kDefaultTimeLimit = std::chrono::seconds(2);

std::vector<Test> make_tests(Pool& pool, const Package& package) {
  std::vector<std::string> needed;
  for (const DeclaredTest& test : package.tests) {
    if (!test.input) needed.push_back(test.generator.at(0).program);
    if (!test.answer && test.solver) needed.push_back(test.solver->program);
  }
  const Tools tools(pool, package, needed);

  std::vector<Test> tests(package.tests.size());
  pool.for_each(tests.size(), [&](Worker& worker, std::size_t index) {
    const DeclaredTest& declared = package.tests[index];
    TestFiles files =
        declared.input ? TestFiles{*declared.input} : tools.generate(worker, declared, Cache::use);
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
    } else if (test.answer.size > limit && !problem.checker) {
      throw Error(
          fmt::format("{}: the answer of {} is {}, above the output limit of {} in "
                      "problem.yaml",
                      package.name, test.name, in_words(test.answer.size), in_words(limit)));
    }
  }
}

// Remembered, so that loading the package again gives the same limit.
Duration slowest_run(Worker& worker, const Problem& problem, const LabelledSubmission& submission) {
  const Executable program = compile_tool(worker, *submission.source, submission.path);
  Duration slowest{};
  for (const Test& test : problem.tests) {
    if (std::ranges::none_of(submission.expectations, [&](const Expectation& rule) {
          return rule.bounds_time_limit && matches(rule.tests, test.name);
        })) {
      continue;
    }
    sandbox::Request request = program.request(
        {tool_allowance().time, problem.limits.run.memory, problem.limits.run.output},
        test.arguments);
    request.input = worker.store().path_of(test.input);
    const std::string key =
        key_of({"time", program.folder, key_of(request.command), request.input});
    auto note = worker.store().recall(key);
    if (!note) {
      const sandbox::Usage usage = worker.run(request, Output::to_file).usage;
      if (usage.exceeded == sandbox::Limit::cpu) {
        throw Error(fmt::format("{} needs over {} on {}, so no time limit can be derived",
                                submission.path, in_words(tool_allowance().time), test.name));
      }
      note = std::to_string(usage.cpu.count());
      worker.store().remember(key, *note);
    }
    slowest = std::max(slowest, Duration(number_after(*note, "")));
  }
  return slowest;
}

Duration derive_time_limit(Pool& pool, Package& package, const Problem& problem) {
  std::vector<const LabelledSubmission*> timed;
  for (const LabelledSubmission& each : package.submissions) {
    if (each.source && std::ranges::any_of(each.expectations, &Expectation::bounds_time_limit)) {
      timed.push_back(&each);
    }
  }
  if (timed.empty()) {
    package.warnings.push_back(
        fmt::format("{}: there is no time limit and no solution to derive one from; using {}",
                    package.name, in_words(kDefaultTimeLimit)));
    return kDefaultTimeLimit;
  }
  std::vector<double> needs(timed.size());
  pool.for_each(timed.size(), [&](Worker& worker, std::size_t index) {
    needs[index] = seconds(slowest_run(worker, problem, *timed[index])) /
                   problem.time_factor(timed[index]->source->language);
  });
  const double steps =
      std::ranges::max(needs) * package.time_multiplier / seconds(package.time_resolution);
  return package.time_resolution * std::max(1L, std::lround(std::ceil(steps)));
}

}  // namespace

Problem prepare(Pool& pool, Package& package) {
  Problem problem = package.problem;
  problem.tests = make_tests(pool, package);
  settle_output_limit(package, problem);
  if (problem.limits.run.memory > machine_memory()) {
    package.warnings.push_back(fmt::format("{}: the memory limit is above this machine's {}",
                                           package.name, in_words(machine_memory())));
  }
  if (problem.limits.run.time == Duration()) {
    problem.limits.run.time = derive_time_limit(pool, package, problem);
  }
  return problem;
}

std::vector<std::string> invalid_inputs(Pool& pool, const Package& package,
                                        const Problem& problem) {
  const Tools tools(pool, package, package.validators);
  std::vector<std::string> messages(problem.tests.size());
  pool.for_each(messages.size(), [&](Worker& worker, std::size_t index) {
    for (const std::string& validator : package.validators) {
      if (!messages[index].empty()) break;
      messages[index] =
          tools.validate(worker, validator, package.tests[index], problem.tests[index].input)
              .value_or("");
    }
  });
  std::erase(messages, "");
  return messages;
}

}  // namespace gavel
