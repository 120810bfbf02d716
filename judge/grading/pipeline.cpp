#include "judge/grading/pipeline.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <csignal>
#include <set>

#include "judge/base/hash.hpp"
#include "judge/grading/lookahead.hpp"
#include "judge/grading/supplement.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel {
namespace {

constexpr Bytes kShortOutput = KiB(1);
constexpr Bytes kLongOutput = KiB(16);  // enough for a page to show how it differs from the answer
constexpr int kFailuresWithLongOutput = 3;
constexpr std::size_t kKeptErrors = 4096;

std::string key_for(const std::map<std::string, Blob>& files) {
  std::vector<std::string> parts;
  for (const auto& [name, blob] : files) parts.insert(parts.end(), {name, blob.hash});
  return key_of(parts);
}

std::string key_for(const Allowance& allowance) {
  return fmt::format("{} {} {}", allowance.time.count(), allowance.memory.count,
                     allowance.output.count);
}

std::string key_for(const Languages& languages, const Source& source) {
  const Language& language = languages.get(source.language);
  std::vector<std::string> parts{language.id,
                                 language.identity(),
                                 key_of(language.prepare),
                                 key_of(language.compile),
                                 key_of(language.run),
                                 std::to_string(language.runtime.count),
                                 source.entry,
                                 key_for(source.files)};
  for (const auto& [name, text] : language.support) parts.insert(parts.end(), {name, text});
  return key_of(parts);
}

// Everything that a run and its check can depend on, within one job.
std::string key_for(const Problem& problem, const Test& test, const Allowance& allowance) {
  // Only checkers other than Kattis's work out a share from the test's points.
  const auto& jury = problem.checker ? problem.checker : problem.interactor;
  const double worth = jury && jury->convention != Convention::kattis ? test.points.value_or(0) : 0;
  return key_of({test.input.hash, test.answer.hash, key_of(test.arguments),
                 key_of(test.checker_arguments), key_for(test.files), key_for(allowance),
                 fmt::format("{}", worth)});
}

bool is_secret(const Test& test, Verdict verdict) {
  return test.feedback == Feedback::never ||
         (test.feedback == Feedback::after_failing && verdict == Verdict::AC);
}

// How much of each test's output a report keeps.
class OutputRation {
 public:
  explicit OutputRation(const Job& job) : fixed_(job.kept_output) {
    for (const Test& test : job.problem.tests) {
      if (test.feedback != Feedback::never) shown_inputs_.insert(test.input.hash);
    }
  }

  // A run may also stand for a later test with the same content, which students see.
  Bytes for_run(const Test& test, Verdict verdict) const {
    return share(shown_inputs_.contains(test.input.hash), verdict);
  }

  Bytes take(const Test& test, Verdict verdict) {
    const Bytes size = share(!is_secret(test, verdict), verdict);
    if (verdict != Verdict::AC) ++failures_;
    return size;
  }

 private:
  Bytes share(bool shown, Verdict verdict) const {
    const bool early_failure = verdict != Verdict::AC && failures_ < kFailuresWithLongOutput;
    return fixed_.value_or(shown || early_failure ? kLongOutput : kShortOutput);
  }

  std::optional<Bytes> fixed_;
  std::set<std::string_view> shown_inputs_;
  int failures_ = 0;
};

// Keeps one byte more of the output, so that `named` can tell that it is cut.
Outcomes::Entry summarise(const Attempt& attempt, Bytes kept) {
  const Mapping output(attempt.run.output);
  const sandbox::Usage& usage = attempt.run.usage;
  const Verdict verdict = attempt.check.outcome.verdict;
  return {{.verdict = verdict,
           .cpu = usage.cpu,
           .wall = usage.wall,
           .memory = usage.memory,
           .exit_code = usage.exit_code,
           .signal = verdict == Verdict::RE ? usage.signal : 0,
           .wall_timeout = verdict == Verdict::TLE && usage.exceeded == sandbox::Limit::wall,
           .runs = attempt.runs,
           .message = attempt.check.outcome.message,
           .judge_message = attempt.check.judge_message,
           .output = std::string(output.text().substr(0, kept.size() + 1)),
           .errors = excerpt(attempt.run.log, kKeptErrors),
           .output_size = bytes(output.text().size()),
           .transcript = attempt.transcript},
          attempt.check};
}

TestResult named(TestResult result, const Test& test, Bytes kept) {
  result.name = test.name;
  result.secret = is_secret(test, result.verdict);
  result.output = excerpt(result.output, kept.size());
  if (result.verdict != Verdict::AC && !test.hint.empty()) result.message += "\nHint: " + test.hint;
  return result;
}

void run_job(Worker& worker, const Job& job, const Progress& progress, Report& report) {
  const Problem& problem = job.problem;
  Compiled compiled = compile_submission(worker, problem, job.source);
  report.compile = std::move(compiled.account);
  if (!compiled.program) {
    report.verdict = Verdict::CE;
    if (problem.scored) report.score = Score{0, problem.groups[0].max_score};
    return;
  }

  Jury jury(worker, problem, job.procedure);
  OutputRation ration(job);
  Outcomes own;
  Outcomes& outcomes = job.outcomes != nullptr ? *job.outcomes : own;
  bool timed_out = false;
  const auto outcome_of = [&](Jury& by, const Test& test, const Allowance& allowance,
                              const OutputRation& kept) {
    const std::string key = key_for(problem, test, allowance);
    if (auto known = outcomes.find(key)) return *std::move(known);
    const Attempt attempt = by.try_program(*compiled.program, test, allowance);
    Outcomes::Entry entry = summarise(attempt, kept.for_run(test, attempt.check.outcome.verdict));
    outcomes.add(key, entry);
    return entry;
  };
  // A test that runs before its turn may yet be the first to fail.
  const OutputRation untouched(job);
  const auto runner_for = [&](Jury& by) {
    return [&](std::size_t index) {
      const Test& test = problem.tests[index];
      return outcome_of(by, test, problem.allowance_for(job.source.language, test), untouched)
                 .result.verdict == Verdict::AC;
    };
  };
  Lookahead lookahead(worker, job.hurry ? 0 : problem.tests.size(),
                      !problem.scored && !job.all_tests, [&](Worker& helper) {
                        return [&, by = std::make_shared<Jury>(helper, problem, job.procedure)](
                                   std::size_t index) { return runner_for(*by)(index); };
                      });

  const auto run = [&](const Test& test) {
    lookahead.await(static_cast<std::size_t>(&test - problem.tests.data()), runner_for(jury));
    Allowance allowance = problem.allowance_for(job.source.language, test);
    if (timed_out && job.hurry) allowance.time = std::min(allowance.time, *job.hurry);
    const Outcomes::Entry entry = outcome_of(jury, test, allowance, ration);
    timed_out = timed_out || entry.result.verdict == Verdict::TLE;
    report.tests.push_back(named(entry.result, test, ration.take(test, entry.result.verdict)));
    if (progress) progress(report.tests.back());
    return Mark{entry.result.verdict, jury.points_for(test, entry.check)};
  };
  const auto grade = [&](const Group& group, const std::vector<Mark>& marks) {
    return jury.grade(group, marks);
  };
  Standing standing = examine(problem, {run, grade}, job.all_tests);
  report.verdict = standing.verdict;
  report.score = std::move(standing.score);
}

}  // namespace

std::optional<Outcomes::Entry> Outcomes::find(const std::string& key) const {
  const std::lock_guard lock(mutex_);
  return entries_.contains(key) ? std::optional(entries_.at(key)) : std::nullopt;
}

void Outcomes::add(const std::string& key, const Entry& entry) {
  const std::lock_guard lock(mutex_);
  entries_.emplace(key, entry);
}

// A program that died of SIGKILL may have been killed from outside. All its tests run again, so one
// that kills itself gains no more than by submitting again.
Report judge(Worker& worker, const Job& job, const Progress& progress) {
  Job attempt = job;
  for (int count = 1;; ++count, attempt.outcomes = nullptr) {
    Report report{.limits = job.problem.allowance_for(job.source.language)};
    try {
      run_job(worker, attempt, count == 1 ? progress : Progress(), report);
    } catch (const sandbox::Interrupted&) {
      throw;
    } catch (const std::exception& fault) {
      return blamed(std::move(report), fault);
    }
    if (count == kRunAttempts ||
        std::ranges::count(report.tests, SIGKILL, &TestResult::signal) == 0) {
      return report;
    }
  }
}

Report blamed(Report report, const std::exception& fault) {
  report.verdict = Verdict::JE;
  report.fault = fault.what();
  if (const auto* error = dynamic_cast<const std::system_error*>(&fault)) {
    const int number = error->code().value();
    report.cause = number == ENOSPC || number == EDQUOT ? Cause::circumstance : Cause::machine;
  } else if (dynamic_cast<const sandbox::Fault*>(&fault) != nullptr ||
             dynamic_cast<const StoreFault*>(&fault) != nullptr ||
             dynamic_cast<const std::bad_alloc*>(&fault) != nullptr) {
    report.cause = Cause::machine;
  }
  return report;
}

std::string key_of_runs(const Languages& languages, const Job& job) {
  const Problem& problem = job.problem;
  const Supplement supplement = supplement_for(problem, job.source.language);
  std::vector<std::string> parts{
      key_for(languages, job.source),
      key_for(supplement.files),
      supplement.before,
      supplement.after,
      problem.input_file,
      problem.output_file,
      key_for(problem.limits.checker),
      fmt::format("{} {} {} {} {}", static_cast<int>(problem.compare), problem.passes,
                  job.all_tests, job.hurry.value_or(Duration()).count(),
                  job.procedure.checks_output)};
  for (const auto& jury : {problem.checker, problem.interactor}) {
    parts.push_back(jury ? fmt::format("{} {}", key_for(languages, jury->source),
                                       static_cast<int>(jury->convention))
                         : "");
  }
  for (const Test& test : problem.tests) {
    parts.push_back(key_for(problem, test, problem.allowance_for(job.source.language, test)));
  }
  return key_of(parts);
}

void carry_over(const Languages& languages, const Problem& before, const Report& report,
                const Job& job) {
  const auto apart_from_tests = [&](Problem problem) {
    problem.tests.clear();
    return key_of_runs(languages, {problem, job.source}) + key_for(problem.limits.compile);
  };
  // A report does not keep the points that a checker gave.
  if ((job.problem.scored && (before.checker || before.interactor)) ||
      apart_from_tests(before) != apart_from_tests(job.problem)) {
    return;
  }
  std::map<std::string_view, const Test*> tests;
  for (const Test& test : before.tests) tests[test.name] = &test;
  for (const TestResult& result : report.tests) {
    if (result.verdict != Verdict::AC) continue;
    const Test& test = *tests.at(result.name);
    job.outcomes->add(key_for(before, test, before.allowance_for(job.source.language, test)),
                      {result});
  }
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
