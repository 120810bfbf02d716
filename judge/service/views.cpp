#include "judge/service/views.hpp"

#include <cmath>
#include <csignal>

#include "judge/model/text.hpp"

namespace gavel {

bool Audience::sees(const TestResult& test) const {
  return staff || disclosure == Disclosure::tests ||
         (disclosure == Disclosure::samples && !test.secret);
}

void add_text(json::object& view, const char* key, std::string_view text) {
  if (!text.empty()) view[key] = printable(text);
}

void add_points(json::object& view, const char* key, std::optional<double> points) {
  if (points) view[key] = points_view(*points);
}

void add_fields(json::object& view, json::object fields) {
  for (auto& field : fields) view[field.key()] = std::move(field.value());
}

store::Slice with_one_more(store::Slice slice) {
  return {slice.offset, slice.limit < 0 ? slice.limit : slice.limit + 1};
}

json::object result_view(const Result& result) {
  json::object view{{"verdict", code(result.verdict)}};
  add_points(view, "score", result.score);
  add_points(view, "max_score", result.max_score);
  return view;
}

json::object course_view(const Course& course) {
  return {{"id", course.id}, {"title", course.title}, {"time_zone", course.time_zone}};
}

json::object titles_view(const Problem& problem) {
  json::object view;
  for (const auto& [language, title] : problem.titles) view[printable(language)] = printable(title);
  return view;
}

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
  if (!audience.sees_data_of(test)) return view;

  if (test.exit_code != 0) view["exit_code"] = test.exit_code;
  if (test.runs > 1) view["runs"] = test.runs;
  add_text(view, "message", test.message);
  if (audience.staff && test.judge_message != test.message) {
    add_text(view, test.message.empty() ? "message" : "judge_message", test.judge_message);
  }
  add_text(view, "output", test.output);
  add_text(view, "errors", test.errors);
  return view;
}

std::string advice_for(const json::object& test) {
  if (test.contains("message")) return std::string(test.at("message").as_string());
  if (test.contains("wall_timeout")) return "wall time: slept or waited for input";
  for (int signal = 1; signal < NSIG && test.contains("signal"); ++signal) {
    if (test.at("signal").as_string() == signal_name(signal)) return signal_in_words(signal);
  }
  return test.at("verdict") == "RE" ? "exited with an error code, or an uncaught exception" : "";
}

json::array tests_view(const std::vector<TestResult>& tests, Audience audience) {
  json::array view;
  for (std::size_t index = 0; index < tests.size(); ++index) {
    if (!audience.sees(tests[index])) continue;
    json::object test = test_view(tests[index], audience);
    if (audience.sees_data_of(tests[index])) test["position"] = index + 1;
    view.emplace_back(std::move(test));
  }
  return view;
}

json::object report_view(const Report& report, Audience audience) {
  json::object view{{"status", "done"}};
  const std::optional<Score>& score = report.score;
  add_fields(view, result_view(score ? Result{report.verdict, score->points, score->max_points}
                                     : Result{report.verdict}));
  if (audience.staff) add_text(view, "fault", report.fault);
  if (score && (audience.staff || audience.disclosure == Disclosure::tests)) {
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
  view["tests"] = tests_view(report.tests, audience);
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
  add_text(view, "full_name", submission.full_name);
  add_text(view, "course", submission.course);
  if (submission.assignment != 0) view["assignment"] = submission.assignment;
  if (const int days = submission.due ? days_late(*submission.due, submission.submitted) : 0) {
    view["days_late"] = days;
  }
  if (submission.stale) view["stale"] = true;
  if (submission.result) add_fields(view, result_view(*submission.result));
  return view;
}

}  // namespace gavel
