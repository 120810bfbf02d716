#include "judge/service/views.hpp"

#include <array>
#include <cmath>
#include <ctime>

#include "judge/model/text.hpp"

namespace gavel {
namespace {

void add_text(json::object& view, const char* key, std::string_view text) {
  if (!text.empty()) view[key] = printable(text);
}

void add_result(json::object& view, const Report& report) {
  view["verdict"] = code(report.verdict);
  if (!report.score) return;
  view["score"] = points_view(report.score->points);
  if (report.score->max_points) view["max_score"] = points_view(*report.score->max_points);
}

std::string iso_time(Timestamp time) {
  const std::time_t seconds = std::chrono::system_clock::to_time_t(time);
  std::tm parts{};
  std::array<char, 32> text{};
  std::strftime(text.data(), text.size(), "%FT%TZ", gmtime_r(&seconds, &parts));
  return text.data();
}

}  // namespace

json::value points_view(double points) {
  return points == std::floor(points) ? json::value(std::llround(points)) : json::value(points);
}

json::array texts_view(const std::vector<std::string>& texts) {
  json::array view;
  for (const std::string& text : texts) view.emplace_back(printable(text));
  return view;
}

json::object limits_view(const Allowance& limits) {
  return {{"time_ms", milliseconds(limits.time)},
          {"memory_kib", limits.memory.kib()},
          {"output_kib", limits.output.kib()}};
}

json::object test_view(const TestResult& test, Audience audience) {
  json::object view{{"name", printable(test.name)},
                    {"verdict", code(test.verdict)},
                    {"cpu_ms", milliseconds(test.cpu)},
                    {"wall_ms", milliseconds(test.wall)},
                    {"memory_kib", test.memory.kib()}};
  if (test.signal != 0) view["signal"] = signal_name(test.signal);
  if (test.wall_timeout) view["wall_timeout"] = true;
  // Everything below is text or a number that a program could fill with its input.
  if (test.secret && audience == Audience::student) return view;

  if (test.exit_code != 0) view["exit_code"] = test.exit_code;
  if (test.runs > 1) view["runs"] = test.runs;
  add_text(view, "message", test.message);
  if (audience == Audience::staff && test.judge_message != test.message) {
    add_text(view, test.message.empty() ? "message" : "judge_message", test.judge_message);
  }
  add_text(view, "output", test.output);
  add_text(view, "errors", test.errors);
  return view;
}

json::object report_view(const Report& report, Audience audience) {
  json::object view{{"status", "done"}};
  add_result(view, report);
  if (audience == Audience::staff) add_text(view, "fault", report.fault);
  if (report.score) {
    json::array& groups = view["groups"].emplace_array();
    for (const GroupScore& group : report.score->groups) {
      json::object row{{"name", printable(group.name)}, {"score", points_view(group.score)}};
      if (group.max_score) row["max_score"] = points_view(*group.max_score);
      groups.emplace_back(std::move(row));
    }
  }
  view["limits"] = limits_view(report.limits);
  view["compile"] = {{"compiler", printable(report.compile.compiler)},
                     {"log", printable(report.compile.log)},
                     {"hints", texts_view(report.compile.hints)}};
  json::array& tests = view["tests"].emplace_array();
  for (const TestResult& test : report.tests) tests.emplace_back(test_view(test, audience));
  return view;
}

json::object submission_view(const store::Submission& submission) {
  json::object view{{"id", submission.id},
                    {"user", submission.user},
                    {"problem", submission.problem},
                    {"problem_version", submission.version},
                    {"language", submission.language},
                    {"submitted_at", iso_time(submission.submitted)},
                    {"status", submission.status}};
  if (submission.report) add_result(view, *submission.report);
  return view;
}

}  // namespace gavel
