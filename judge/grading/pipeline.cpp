#include "judge/grading/pipeline.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/base/log.hpp"
#include "judge/grading/checker.hpp"
#include "judge/grading/compile.hpp"
#include "judge/model/error.hpp"
#include "judge/model/scoreboard.hpp"
#include "judge/model/text.hpp"

namespace gavel {
namespace {

constexpr std::size_t kKeptOutput = 1024;
constexpr std::size_t kKeptErrors = 4096;
// A program that ends less than a tenth over its limit may have been unlucky, and runs again.
constexpr int kOvertimeDivisor = 10;
constexpr int kMostRuns = 3;

Run run_test(Worker& worker, const Executable& program, const Test& test, const Allowance& limits,
             int& runs) {
  sandbox::Request request = program.request(limits, test.arguments);
  request.limits.cpu += limits.time / kOvertimeDivisor;
  request.input = worker.store().path_of(test.input);
  for (runs = 1;; ++runs) {
    Run run = worker.run(request, Output::to_file);
    const bool near_miss =
        run.usage.exceeded == sandbox::Limit::none && run.usage.cpu > limits.time;
    if (!near_miss || runs == kMostRuns) return run;
    log_info("rerun_near_limit", {{"test", test.name},
                                  {"cpu_ms", milliseconds(run.usage.cpu)},
                                  {"limit_ms", milliseconds(limits.time)}});
  }
}

void describe(const Test& test, const Run& run, Check check, TestResult& result) {
  const bool failed = check.outcome.verdict != Verdict::AC;
  result.name = test.name;
  result.verdict = check.outcome.verdict;
  result.secret =
      test.feedback == Feedback::never || (test.feedback == Feedback::after_failing && !failed);
  result.cpu = run.usage.cpu;
  result.wall = run.usage.wall;
  result.memory = run.usage.memory;
  result.exit_code = run.usage.exit_code;
  result.signal = run.usage.exceeded == sandbox::Limit::none ? run.usage.signal : 0;
  result.wall_timeout = run.usage.exceeded == sandbox::Limit::wall;
  result.message = std::move(check.outcome.message);
  if (failed && !test.hint.empty()) result.message += "\nHint: " + test.hint;
  result.judge_message = std::move(check.judge_message);
  result.output = excerpt(Mapping(run.output).text(), kKeptOutput);
  result.errors = excerpt(run.log, kKeptErrors);
}

void run_job(Worker& worker, const Job& job, const Progress& progress, Report& report) {
  const Problem& problem = job.problem;
  Scoreboard board(problem);
  Compiled compiled = compile(worker, job.source, problem.limits.compile);
  report.compile = std::move(compiled.account);
  if (compiled.program) {
    Checker checker(worker, problem);
    for (const Test& test : problem.tests) {
      if (!job.all_tests && !board.needs(test)) continue;
      TestResult result;
      const Run run = run_test(worker, *compiled.program, test, report.limits, result.runs);
      const auto failure = decide(run.usage, report.limits);
      Check check =
          failure ? Check{*failure} : checker.check(test, run.output, board.max_points(test));
      board.record(test, check.outcome.verdict, check.share);
      describe(test, run, std::move(check), result);
      if (progress) progress(result);
      report.tests.push_back(std::move(result));
    }
  }
  report.verdict = compiled.program ? board.verdict() : Verdict::CE;
  report.score = board.score();
}

}  // namespace

Report judge(Worker& worker, const Job& job, const Progress& progress) {
  Report report;
  report.limits = job.problem.allowance_for(job.source.language);
  try {
    run_job(worker, job, progress, report);
  } catch (const sandbox::Interrupted&) {
    throw;
  } catch (const std::exception& fault) {
    report.verdict = Verdict::JE;
    report.fault = fault.what();
  }
  return report;
}

void admit(const Problem& problem, const Language& language, std::string_view source) {
  if (!problem.languages.empty() && std::ranges::count(problem.languages, language.id) == 0) {
    throw Error(fmt::format("this problem takes only {}", joined(problem.languages)));
  }
  if (!language.offered()) throw Error(language.id + " is not a language to submit in");
  if (const auto obstacle = language.obstacle()) throw Error(*obstacle);
  if (bytes(source.size()) > problem.limits.code) {
    throw Error(
        fmt::format("the source is larger than the limit of {}", in_words(problem.limits.code)),
        Error::Kind::too_large);
  }
  if (trimmed(source).empty()) throw Error("the source is empty");
  if (source.starts_with("\xFF\xFE") || source.starts_with("\xFE\xFF")) {
    throw Error("the source is saved as UTF-16, which compilers do not read; save it as UTF-8");
  }
}

}  // namespace gavel
