#include "judge/explain/explain.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "judge/explain/crash.hpp"
#include "judge/explain/growth.hpp"
#include "judge/grading/trial.hpp"
#include "judge/model/text.hpp"

namespace gavel {
namespace {

namespace json = boost::json;

// Judging by the quickest test that it got through.
Duration overhead_in(const Report& report) {
  std::optional<Duration> least;
  for (const TestResult& test : report.tests) {
    if (test.verdict != Verdict::TLE) least = std::min(least.value_or(test.cpu), test.cpu);
  }
  return least.value_or(Duration()) * 3 / 2;
}

json::object explain_answer(Worker& worker, const Problem& problem, const Source& source,
                            const Report& report) {
  const Findings found =
      search_counterexample(worker, problem, source, {.overhead = overhead_in(report)});
  if (found.smallest)
    return {{"counterexample", counterexample_view(worker.store(), *found.smallest)}};
  const std::string message =
      found.faults * 2 > found.inputs
          ? fmt::format(
                "only {} inputs could be tried, because the problem's own programs failed on {}",
                found.inputs, found.faults)
      : found.only_secret
          ? fmt::format(
                "of {} inputs of sizes up to {}, it failed only those that are secret tests",
                found.inputs, found.largest_size)
          : fmt::format(
                "none of {} inputs of sizes up to {} shows the mistake; look at larger "
                "inputs and extreme values",
                found.inputs, found.largest_size);
  return {{"search",
           {{"inputs", found.inputs}, {"largest_size", found.largest_size}, {"message", message}}}};
}

json::object explain_crash(Worker& worker, const Problem& problem, const Source& source,
                           const Report& report) {
  const auto failed = std::ranges::find(report.tests, report.verdict, &TestResult::verdict);
  if (failed == report.tests.end()) return {};
  const auto test = std::ranges::find(problem.tests, failed->name, &Test::name);
  const auto crash = find_crash(worker, problem, source, *test, report.verdict);
  if (!crash) return {};
  return {{"crash", {{"line", crash->line}, {"message", printable(crash->message)}}}};
}

std::string about(double seconds) {
  constexpr double kYear = 365 * 86400.0;
  if (seconds > 2 * kYear) return "years";
  const auto rounded = [](double count) {
    const double unit = std::pow(10, std::max(0.0, std::floor(std::log10(count)) - 1));
    return std::lround(std::max(1.0, std::round(count / unit) * unit));
  };
  return seconds < 2           ? fmt::format("about {} ms", rounded(seconds * 1000))
         : seconds < 120       ? fmt::format("about {} seconds", rounded(seconds))
         : seconds < 7200      ? fmt::format("about {} minutes", rounded(seconds / 60))
         : seconds < 2 * 86400 ? fmt::format("about {} hours", rounded(seconds / 3600))
                               : fmt::format("about {} days", rounded(seconds / 86400));
}

std::string in_words(const Curve& curve, const Timings& timings, const char* who) {
  switch (curve.shape) {
    case Shape::polynomial:
      return fmt::format("{} grows about like {}", who, law_for(*curve.exponent));
    case Shape::exponential:
      return fmt::format("{} grows exponentially, or faster", who);
    case Shape::too_quick:
      return fmt::format("{} is too quick for its growth to show", who);
    case Shape::endless:
      return fmt::format(
          "{} does not end within {} at size {}, and no growth leads up to that: it may never end",
          who,
          gavel::in_words(
              std::chrono::floor<std::chrono::duration<int, std::deci>>(timings.patience)),
          *timings.timed_out);
    case Shape::unclear:
      break;
  }
  return fmt::format("{} has times that support no claim about growth", who);
}

json::array points_view(const Timings& timings) {
  json::array points;
  for (const auto& [size, time] : timings.times) {
    points.push_back({{"size", size}, {"cpu_us", time.count()}});
  }
  return points;
}

json::object explain_growth(Worker& worker, const Problem& problem, const Source& source,
                            const Report& report) {
  constexpr std::array kShapes{"too_quick", "unclear", "polynomial", "exponential", "endless"};
  const Growth growth = measure_growth(worker, problem, source, overhead_in(report));
  Curve own = fit_curve(growth.own, growth.largest);
  if (own.shape == Shape::endless && report.verdict == Verdict::AC) own.shape = Shape::unclear;
  const Curve reference = fit_curve(growth.reference, growth.largest);
  std::string message = in_words(own, growth.own, "your program") + "\n" +
                        in_words(reference, growth.reference, "the reference");
  const bool within_limit =
      own.seconds_at_largest && *own.seconds_at_largest < seconds(report.limits.time) / 2;
  if (within_limit && report.verdict == Verdict::TLE) {
    message += "\nthese inputs do not make it as slow as a test did: look for a worst case";
  } else if (own.seconds_at_largest) {
    message += fmt::format("\nat the largest size, {}, yours would need {}", growth.largest,
                           about(*own.seconds_at_largest));
  }
  json::object view{{"shape", kShapes.at(static_cast<std::size_t>(own.shape))},
                    {"message", message}};
  if (own.exponent) view["exponent"] = std::round(*own.exponent * 100) / 100;
  if (reference.exponent) view["reference_exponent"] = std::round(*reference.exponent * 100) / 100;
  view["times"] = points_view(growth.own);
  view["reference_times"] = points_view(growth.reference);
  return {{"growth", view}};
}

}  // namespace

json::object counterexample_view(const FileStore& store, const Counterexample& found) {
  const auto text = [&](const Blob& blob) {
    return readable(excerpt(store.map(blob).text(), kTrialOutput.size()));
  };
  return {{"input", text(found.test.input)},
          {"expected", text(found.test.answer)},
          {"output", readable(found.output)},
          {"verdict", code(found.outcome.verdict)},
          {"message", printable(found.outcome.message)}};
}

std::vector<Study> studies_for(const Problem& problem, const Language& language, Verdict verdict,
                               bool on_request) {
  using enum Verdict;
  std::vector<Study> studies;
  const bool wrong =
      verdict == WA || verdict == PE || verdict == RE || verdict == MLE || verdict == OLE;
  if (problem.probing && wrong) studies.push_back(Study::counterexample);
  if (can_find_crash(language, verdict)) studies.push_back(Study::crash);
  if (problem.probing && (verdict == TLE || (on_request && verdict == AC))) {
    studies.push_back(Study::growth);
  }
  return studies;
}

json::object explain(Worker& worker, const Problem& problem, const Source& source,
                     const Report& report, Study study) {
  if (study == Study::counterexample) return explain_answer(worker, problem, source, report);
  return study == Study::crash ? explain_crash(worker, problem, source, report)
                               : explain_growth(worker, problem, source, report);
}

}  // namespace gavel
