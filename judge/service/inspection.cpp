#include "judge/service/inspection.hpp"

#include <algorithm>

#include "judge/model/error.hpp"
#include "judge/model/scoring.hpp"
#include "judge/model/text.hpp"
#include "judge/problem/prepare.hpp"

namespace gavel {
namespace {

// For each listed group that was reached: the first failure and the longest time.
json::array groups_view(const Problem& problem, const Report& report) {
  std::map<std::string_view, const TestResult*> results;
  for (const TestResult& test : report.tests) results[test.name] = &test;
  json::array view;
  for (const std::size_t group : listed_groups(problem)) {
    std::optional<Duration> slowest;
    Verdict verdict = Verdict::AC;
    for (const Test& test : problem.tests) {
      if (!lies_in(problem, test, group) || !results.contains(test.name)) continue;
      slowest = std::max(slowest.value_or(Duration()), results[test.name]->cpu);
      if (verdict == Verdict::AC) verdict = results[test.name]->verdict;
    }
    json::object cell{{"name", printable(problem.groups[group].name)}};
    if (slowest) cell["verdict"] = code(verdict);
    if (slowest) cell["cpu_ms"] = milliseconds(*slowest);
    view.emplace_back(std::move(cell));
  }
  return view;
}

json::object labelled_view(const Problem& problem, const VerifiedSubmission& submission) {
  json::object view{{"path", printable(submission.path)}};
  if (!submission.skipped.empty()) {
    view["skipped"] = printable(submission.skipped);
    return view;
  }
  view["language"] = submission.language;
  view["verdict"] = code(submission.report.verdict);
  view["ok"] = !submission.mismatch;
  if (submission.report.score) view["score"] = points_view(submission.report.score->points);
  if (submission.mismatch) view["message"] = printable(*submission.mismatch);
  view["groups"] = groups_view(problem, submission.report);
  return view;
}

}  // namespace

Inspection inspect(Workshop& workshop, const FoundProblem& found, const InspectionSteps& steps) {
  Inspection result{.name = found.name, .refused = true};
  try {
    Package& package = result.package.emplace(found.read());
    result.name = package.name;
    if (steps.after_reading) steps.after_reading(package);
    result.refused = false;
    const Problem& problem = result.problem.emplace(prepare(workshop, package));
    if (steps.after_preparing) steps.after_preparing(package, problem);
    result.verification = verify(workshop, package, problem);
    result.ok = result.verification.errors.empty() &&
                (steps.ignore_labels || result.verification.labels_hold);
  } catch (const Error& error) {
    result.verification.errors.emplace_back(error.what());
  }
  if (found.remark) result.verification.warnings.push_back(*found.remark);
  return result;
}

json::object inspection_view(const Inspection& inspection) {
  json::object view{{"name", printable(inspection.name)}, {"ok", inspection.ok}};
  if (inspection.refused) view["refused"] = true;
  std::vector<std::string> warnings = inspection.verification.warnings;
  if (const auto& package = inspection.package) {
    view["format"] = package->format;
    warnings.insert(warnings.begin(), package->warnings.begin(), package->warnings.end());
  }
  json::array submissions;
  if (const auto& problem = inspection.problem) {
    view["tests"] = problem->tests.size();
    view["limits"] = limits_view(problem->limits.run);
    for (const VerifiedSubmission& submission : inspection.verification.submissions) {
      submissions.emplace_back(labelled_view(*problem, submission));
    }
  }
  view["errors"] = texts_view(inspection.verification.errors);
  view["warnings"] = texts_view(warnings);
  view["submissions"] = std::move(submissions);
  return view;
}

}  // namespace gavel
