#include "judge/problem/labels.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <span>

#include "judge/grading/pipeline.hpp"
#include "judge/model/text.hpp"
#include "judge/problem/pattern.hpp"

namespace gavel {
namespace {

// Enough for a later test to show a verdict that the label forbids, if it does so soon.
constexpr Duration kHurry = std::chrono::milliseconds(250);

std::optional<std::string> score_mismatch(const Expectation& rule, const Report& report) {
  if (!rule.score) return std::nullopt;
  if (!report.score) return "a score is expected, but the problem is not scored";
  std::vector<double> scores;
  if (matches(rule.tests, "secret")) {
    scores.push_back(report.score->points);
  } else {
    for (const GroupScore& group : report.score->groups) {
      if (matches(rule.tests, group.name)) scores.push_back(group.score);
    }
  }
  const auto [least, most] = *rule.score;
  for (const double score : scores) {
    if (score < least - 1e-6 || score > most + 1e-6) {
      return fmt::format("scored {}, expected from {} to {}", score, least, most);
    }
  }
  return std::nullopt;
}

std::optional<std::string> mismatch(const Expectation& rule, const Report& report) {
  if (!rule.graded.empty() && icpc_code(report.score->graded) != rule.graded) {
    return fmt::format("the graders give {}, not {}", icpc_code(report.score->graded), rule.graded);
  }
  if (rule.partial && (!report.score || report.score->points == report.score->max_points)) {
    return "it does not earn only part of the score";
  }
  bool required_seen = rule.required.empty();
  bool message_seen = rule.message.empty();
  for (const TestResult& test : report.tests) {
    if (!matches(rule.tests, test.name)) continue;
    const std::string got = icpc_code(test.verdict);
    if (!rule.permits(got)) {
      return fmt::format("{} on {}, where only {} is permitted: {}", code(test.verdict), test.name,
                         joined(rule.permitted, " or "),
                         test.message.empty() ? test.judge_message : test.message);
    }
    required_seen = required_seen || std::ranges::count(rule.required, got) > 0;
    message_seen = message_seen || test.judge_message.find(rule.message) != std::string::npos;
  }
  if (!required_seen) return "no test gave " + joined(rule.required, " or ");
  if (!message_seen) return "the checker never said `" + rule.message + "`";
  return score_mismatch(rule, report);
}

std::optional<std::string> mismatch(const LabelledSubmission& submission, const Report& report) {
  if (report.verdict == Verdict::JE) return report.fault;
  if (report.verdict == Verdict::CE)
    return "does not compile:\n" + excerpt(report.compile.log, 2000);
  for (const Expectation& rule : submission.expectations) {
    if (auto found = mismatch(rule, report)) return found;
  }
  return std::nullopt;
}

bool failed_to_finish(const Report& report) {
  return std::ranges::any_of(report.tests, [](const TestResult& test) {
    return icpc_code(test.verdict) == "TLE" || icpc_code(test.verdict) == "RTE";
  });
}

Job job_for(const Problem& problem, const LabelledSubmission& submission) {
  const auto all = [&](const auto& holds) {
    return std::ranges::all_of(submission.expectations, holds);
  };
  Job job{problem, *submission.source};
  job.all_tests = !all([](const Expectation& rule) { return !rule.graded.empty(); });
  if (!problem.scored && all([](const Expectation& rule) {
        return rule.tests == "*" &&
               (rule.permits("TLE")
                    ? rule.required.empty() || std::ranges::count(rule.required, "TLE") > 0
                    : true);
      })) {
    job.hurry = kHurry;
  }
  return job;
}

VerifiedSubmission check_label(Worker& worker, const LabelledSubmission& submission,
                               const Job& job) {
  VerifiedSubmission verified{submission.path, "", job.source.language, judge(worker, job)};
  verified.mismatch = mismatch(submission, verified.report);
  const Languages& languages = worker.config().languages;
  const std::vector<Source> candidates = languages.candidates_for(job.source);
  for (const Source& other : std::span(candidates).subspan(1)) {
    const bool may_help =
        verified.report.verdict == Verdict::CE ||
        (failed_to_finish(verified.report) && languages.get(other.language).runtime > Bytes());
    if (!verified.mismatch || !may_help) break;
    Report report = judge(worker, {job.problem, other, job.all_tests, job.hurry});
    if (!mismatch(submission, report))
      verified = {submission.path, "", other.language, std::move(report)};
  }
  for (TestResult& test : verified.report.tests) test.output = test.errors = std::string();
  return verified;
}

// With few submissions, workers share out each one's tests, so that none of them idles.
void spread_tests(Workshop& workshop, const std::vector<Job>& jobs) {
  const std::size_t slices = workshop.size();
  if (slices == 1 || jobs.size() >= 2 * slices) return;
  workshop.for_each("running", jobs.size() * slices, [&](Worker& worker, std::size_t index) {
    const Job& job = jobs[index / slices];
    if (!job.all_tests) return;
    Problem part = job.problem;
    part.scored = false;
    part.tests.clear();
    for (std::size_t at = index % slices; at < job.problem.tests.size(); at += slices) {
      part.tests.push_back(job.problem.tests[at]);
    }
    judge(worker, {part, job.source, true, job.hurry, job.outcomes});
  });
}

// Runs the tests that timed out under a longer limit, until one passes that too.
std::optional<std::string> margin_warning(Worker& worker, const Package& package,
                                          const Problem& problem,
                                          const LabelledSubmission& submission,
                                          const VerifiedSubmission& verified) {
  const Report& report = verified.report;
  if (verified.mismatch || report.tests.empty()) return std::nullopt;
  const Duration slowest = slowest_time(report);
  if (submission.accepted() &&
      seconds(slowest) * std::min(package.time_multiplier, 2.0) > seconds(report.limits.time)) {
    return fmt::format("the time limit is tight: {} takes {} of {}", submission.path,
                       in_words(slowest), in_words(report.limits.time));
  }
  if (std::ranges::none_of(submission.expectations, [](const Expectation& rule) {
        return rule.required == std::vector<std::string>{"TLE"};
      })) {
    return std::nullopt;
  }
  std::set<std::string_view> timed_out;
  for (const TestResult& test : report.tests) {
    if (test.verdict == Verdict::TLE) timed_out.insert(test.name);
  }
  Problem lenient = problem;
  std::erase_if(lenient.tests, [&](const Test& test) { return !timed_out.contains(test.name); });
  lenient.scored = false;
  lenient.limits.time_factors[verified.language] =
      problem.time_factor(verified.language) * package.time_margin;
  const Report longer = judge(
      worker, {lenient, {verified.language, submission.source->files, submission.source->entry}});
  if (longer.verdict != Verdict::AC || longer.tests.empty()) return std::nullopt;
  return fmt::format(
      "the time limit is loose: {} takes only {} against {}, and may pass on a faster machine",
      submission.path, in_words(slowest_time(longer)), in_words(report.limits.time));
}

}  // namespace

std::vector<VerifiedSubmission> check_labels(Workshop& workshop, const Package& package,
                                             const Problem& problem,
                                             std::vector<std::string>& warnings) {
  std::vector<VerifiedSubmission> verified;
  std::vector<std::size_t> places;
  std::vector<Job> jobs;
  std::deque<Outcomes> outcomes;
  for (const LabelledSubmission& submission : package.submissions) {
    verified.push_back({submission.path, submission.skipped});
    if (!submission.source) continue;
    places.push_back(verified.size() - 1);
    jobs.push_back(job_for(problem, submission));
    jobs.back().outcomes = &outcomes.emplace_back();
  }
  spread_tests(workshop, jobs);
  std::vector<std::optional<std::string>> remarks(jobs.size());
  workshop.for_each("judging", jobs.size(), [&](Worker& worker, std::size_t index) {
    const LabelledSubmission& submission = package.submissions[places[index]];
    VerifiedSubmission& result = verified[places[index]] =
        check_label(worker, submission, jobs[index]);
    remarks[index] = margin_warning(worker, package, problem, submission, result);
  });
  for (const auto& remark : remarks) {
    if (remark) warnings.push_back(package.name + ": " + *remark);
  }
  return verified;
}

}  // namespace gavel
