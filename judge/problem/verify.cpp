#include "judge/problem/verify.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <mutex>

#include "judge/grading/pipeline.hpp"
#include "judge/model/text.hpp"
#include "judge/problem/pattern.hpp"
#include "judge/problem/prepare.hpp"
#include "judge/problem/tools.hpp"

namespace gavel {
namespace {

std::string icpc_code(Verdict verdict) {
  if (verdict == Verdict::PE) return "WA";
  if (verdict == Verdict::RE || verdict == Verdict::MLE || verdict == Verdict::OLE) return "RTE";
  return std::string(code(verdict));
}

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
  bool required_seen = rule.required.empty();
  bool message_seen = rule.message.empty();
  for (const TestResult& test : report.tests) {
    if (!matches(rule.tests, test.name)) continue;
    const std::string got = icpc_code(test.verdict);
    if (!rule.permitted.empty() && std::ranges::count(rule.permitted, got) == 0) {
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

std::vector<std::string> unrepeatable(Pool& pool, const Package& package, const Problem& problem) {
  std::vector<std::string> generators;
  for (const DeclaredTest& test : package.tests) {
    if (!test.generator.empty()) generators.push_back(test.generator[0].program);
  }
  const Tools tools(pool, package, generators);
  std::vector<std::string> messages(package.tests.size());
  pool.for_each(messages.size(), [&](Worker& worker, std::size_t index) {
    const DeclaredTest& test = package.tests[index];
    if (test.generator.empty() ||
        tools.generate(worker, test, Cache::bypass).input == problem.tests[index].input) {
      return;
    }
    messages[index] = fmt::format(
        "{}: {}: {}", test.origin, test.test.name,
        test.input ? "the generator does not give the file in data/"
                   : "generation is not repeatable; seed the generator with {seed}, not the time");
  });
  std::erase(messages, "");
  return messages;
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

bool Verification::ok() const {
  return errors.empty() && std::ranges::none_of(submissions, [](const auto& each) {
           return each.mismatch.has_value();
         });
}

Verification verify(Pool& pool, const Package& package, const Problem& problem,
                    const std::function<void(const VerifiedSubmission&)>& progress) {
  Verification result{invalid_inputs(pool, package, problem)};
  for (std::string& error : unrepeatable(pool, package, problem)) {
    result.errors.push_back(std::move(error));
  }
  if (const auto error = changed_hashes(package, problem)) result.errors.push_back(*error);

  std::mutex one_at_a_time;
  result.submissions.resize(package.submissions.size());
  pool.for_each(package.submissions.size(), [&](Worker& worker, std::size_t index) {
    const LabelledSubmission& submission = package.submissions[index];
    VerifiedSubmission& verified = result.submissions[index];
    verified = {submission.path, submission.skipped};
    if (submission.source) {
      verified.report = judge(worker, {problem, *submission.source, true});
      verified.mismatch = mismatch(submission, verified.report);
    }
    const std::lock_guard lock(one_at_a_time);
    if (progress) progress(verified);
  });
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
