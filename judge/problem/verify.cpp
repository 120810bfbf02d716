#include "judge/problem/verify.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/grading/jury.hpp"
#include "judge/grading/pipeline.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/problem/prober.hpp"

namespace gavel {
namespace {

constexpr std::size_t kMostMessages = 5;
constexpr std::size_t kTestsWithRubbish = 3;

using Finding = std::optional<std::string>;

// What `look` finds wrong with the tests, the first few of them.
std::vector<std::string> check_tests(Workshop& workshop, const char* stage, std::size_t count,
                                     const std::function<Finding(Worker&, std::size_t)>& look) {
  std::vector<std::string> messages(count);
  workshop.for_each(stage, count, [&](Worker& worker, std::size_t index) {
    messages[index] = look(worker, index).value_or("");
  });
  std::erase(messages, "");
  if (messages.size() > kMostMessages) {
    messages[kMostMessages - 1] +=
        fmt::format("\n(and {} more tests)", messages.size() - kMostMessages);
    messages.resize(kMostMessages);
  }
  return messages;
}

std::vector<std::string> faulty_inputs(Workshop& workshop, const Package& package,
                                       const Problem& problem) {
  std::vector<std::string> programs;
  programs.reserve(package.validators.size());
  for (const auto& validator : package.validators) programs.push_back(validator.first);
  for (const DeclaredTest& test : package.tests) {
    if (!test.generator.empty()) programs.push_back(test.generator[0].program);
  }
  const Tools tools(workshop, package, programs);
  return check_tests(workshop, "validating", problem.tests.size(),
                     [&](Worker& worker, std::size_t index) -> Finding {
                       const DeclaredTest& test = package.tests[index];
                       const Blob& input = problem.tests[index].input;
                       for (const auto& validator : package.validators) {
                         if (auto complaint = tools.validate(worker, validator.first, test, input))
                           return complaint;
                       }
                       if (test.generator.empty() || tools.repeats(worker, test, input))
                         return std::nullopt;
                       return fmt::format("{}: {}: {}", test.origin, test.test.name,
                                          test.input
                                              ? "the generator does not give the file in data/"
                                              : "generation is not repeatable; seed the generator "
                                                "from its arguments, not the time");
                     });
}

// A mistake here would otherwise show only as false explanations, or as none.
std::vector<std::string> faulty_probing(Workshop& workshop, const Package& package,
                                        const Problem& problem) {
  if (!problem.probing) return {};
  const Probing& probing = *problem.probing;
  std::vector<std::pair<Probing::Arguments, std::int64_t>> calls;
  calls.reserve(probing.calls.size() + probing.timed_calls.size());
  for (const auto& call : probing.calls)
    calls.emplace_back(call, std::min(probing.smallest + 4, probing.largest));
  for (const auto& call : probing.timed_calls) calls.emplace_back(call, probing.largest);
  const bool labelled =
      std::ranges::any_of(package.submissions, [&](const LabelledSubmission& each) {
        return each.accepted() && "submissions/" + each.path == probing.solver;
      });
  return check_tests(
      workshop, "validating", calls.size() + 1, [&](Worker& worker, std::size_t index) -> Finding {
        try {
          if (index == calls.size() && !labelled) check_solver(worker, problem);
          if (index == calls.size()) return std::nullopt;
          const Prober prober(worker, problem);
          prober.validated(prober.generate(calls[index].first, calls[index].second, 1));
          return std::nullopt;
        } catch (const Error& error) {
          return error.what();
        }
      });
}

// A student's first pass of a multi-pass problem need not look like the answer.
bool can_check_outputs(const Problem& problem) {
  return problem.checker && !problem.interactor && problem.passes == 1;
}

// A problem's checker, for several workers at once. Each sets it up when it first needs it.
class Checker {
 public:
  explicit Checker(const Problem& problem) : problem_(problem) {}

  Check check(Worker& worker, const Test& test, const Stream& content) {
    const Fd output = memory_file();
    content([&](std::string_view piece) { write_all(output.get(), piece, "write"); });
    try {
      std::optional<Jury>& jury = slot_of(worker);
      if (!jury) jury.emplace(worker, problem_);
      return jury->check(test, output);
    } catch (const sandbox::Fault&) {
      throw;
    } catch (const std::runtime_error& error) {
      return {{Verdict::JE, error.what()}};
    }
  }

 private:
  std::optional<Jury>& slot_of(const Worker& worker) {
    const std::lock_guard lock(mutex_);
    return juries_[&worker];
  }

  const Problem& problem_;
  std::mutex mutex_;
  std::map<const Worker*, std::optional<Jury>> juries_;
};

std::vector<std::string> rejected_answers(Workshop& workshop, const Package& package,
                                          const Problem& problem, Checker& checker) {
  return check_tests(workshop, "checking answers", problem.tests.size(),
                     [&](Worker& worker, std::size_t index) -> Finding {
                       const Test& test = problem.tests[index];
                       if (test.answer.size == Bytes()) return std::nullopt;
                       const Check check =
                           checker.check(worker, test, stream_of(worker.store().open(test.answer)));
                       if (check.outcome.verdict == Verdict::AC || check.share > 0)
                         return std::nullopt;
                       return fmt::format("{}: the checker does not accept the answer of {}: {} {}",
                                          package.name, test.name, check.outcome.message,
                                          check.judge_message);
                     });
}

void try_rubbish(Workshop& workshop, const Package& package, const Problem& problem,
                 Checker& checker, Verification& result) {
  const std::array<std::string_view, 2> rubbish{"rubbish ?! \x01\xFF\n",
                                                "-987654321987654321987654321 x\n"};
  const std::size_t tests = std::min(kTestsWithRubbish, problem.tests.size());
  std::vector<Outcome> outcomes(tests * rubbish.size());
  workshop.for_each("checking rubbish", outcomes.size(), [&](Worker& worker, std::size_t index) {
    const Test& test = problem.tests[index % tests * problem.tests.size() / tests];
    outcomes[index] = checker.check(worker, test, stream_of(rubbish.at(index / tests))).outcome;
  });
  const auto accepted =
      static_cast<std::size_t>(std::ranges::count(outcomes, Verdict::AC, &Outcome::verdict));
  if (accepted > 0) {
    (accepted == outcomes.size() ? result.errors : result.warnings)
        .push_back(package.name + ": the checker accepts rubbish as output");
  }
  if (const auto crash = std::ranges::find(outcomes, Verdict::JE, &Outcome::verdict);
      crash != outcomes.end()) {
    result.warnings.push_back(package.name +
                              ": rubbish as output would be a judge error: " + crash->message);
  }
}

// An interactor, or the checker of several passes, must reject a program that says nothing.
Finding try_silence(Workshop& workshop, const Package& package, const Problem& problem) {
  if (!problem.interactor && problem.passes == 1) return std::nullopt;
  Problem first{.limits = problem.limits,
                .checker = problem.checker,
                .interactor = problem.interactor,
                .passes = problem.passes,
                .tests = {problem.tests.back()}};
  first.tests[0].group = 0;
  Report report;
  workshop.for_each("checking silence", 1, [&](Worker& worker, std::size_t) {
    report =
        judge(worker, {first, {"script", {{"run", worker.store().put("#!/bin/sh\n")}}, "run"}});
  });
  if (report.verdict != Verdict::AC && report.verdict != Verdict::JE) return std::nullopt;
  return fmt::format("{}: a program that prints nothing gets {} {}", package.name,
                     code(report.verdict), report.fault);
}

std::map<std::string, std::string> generated_hashes(const Package& package,
                                                    const Problem& problem) {
  std::map<std::string, std::string> hashes;
  for (std::size_t index = 0; index < problem.tests.size(); ++index) {
    const Test& test = problem.tests[index];
    if (!package.tests[index].generator.empty()) hashes[test.name + ".in"] = test.input.hash;
    if (package.tests[index].solver) hashes[test.name + ".ans"] = test.answer.hash;
  }
  return hashes;
}

std::optional<std::string> changed_hashes(const Package& package, const Problem& problem) {
  if (!package.hashes) return std::nullopt;
  const auto now = generated_hashes(package, problem);
  const auto [generated, pinned] = std::ranges::mismatch(now, *package.hashes);
  if (generated == now.end() && pinned == package.hashes->end()) return std::nullopt;
  return fmt::format("{}/{}: {} has changed; if that is meant, verify with --write-hashes",
                     package.name, kHashesFile,
                     generated != now.end() ? generated->first : pinned->first);
}

}  // namespace

Verification verify(Workshop& workshop, const Package& package, const Problem& problem) {
  Verification result{faulty_inputs(workshop, package, problem)};
  for (std::string& error : faulty_probing(workshop, package, problem))
    result.errors.push_back(std::move(error));
  if (const auto error = changed_hashes(package, problem)) result.errors.push_back(*error);
  result.submissions = check_labels(workshop, package, problem, result.warnings);
  const bool solved = std::ranges::any_of(result.submissions, [](const VerifiedSubmission& each) {
    return each.skipped.empty() && each.report.verdict == Verdict::AC;
  });
  result.labels_hold = (solved && !package.labelled) ||
                       std::ranges::none_of(result.submissions, [](const auto& each) {
                         return each.mismatch.has_value();
                       });
  if (const auto complaint = try_silence(workshop, package, problem)) {
    (solved ? result.warnings : result.errors).push_back(*complaint);
  }
  if (!can_check_outputs(problem)) return result;

  // An answer file may hold mere hints for the checker, if a solution shows that it can be passed,
  // or one placeholder for all tests.
  const bool placeholders =
      problem.tests.size() > 1 && std::ranges::all_of(problem.tests, [&](const Test& test) {
        return test.answer == problem.tests[0].answer;
      });
  const bool passable = placeholders || solved;
  Checker checker(problem);
  const std::vector<std::string> rejected = rejected_answers(workshop, package, problem, checker);
  if (passable && !rejected.empty()) result.warnings.push_back(rejected[0]);
  if (!passable) result.errors.insert(result.errors.end(), rejected.begin(), rejected.end());
  try_rubbish(workshop, package, problem, checker, result);
  return result;
}

std::string hashes_of(const Package& package, const Problem& problem) {
  std::string text;
  for (const auto& [path, hash] : generated_hashes(package, problem)) {
    text += fmt::format("{}  {}\n", hash, path);
  }
  return text;
}

}  // namespace gavel
