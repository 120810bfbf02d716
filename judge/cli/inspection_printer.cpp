#include "judge/cli/inspection_printer.hpp"

#include <fmt/core.h>

#include "judge/cli/terminal.hpp"
#include "judge/model/text.hpp"

namespace gavel::cli {
namespace {

namespace json = boost::json;

void print_submissions(const json::array& submissions) {
  std::vector<std::vector<std::string>> rows;
  std::vector<std::string> notes;
  for (const json::value& submission : submissions) {
    const std::string path = field(submission, "path");
    if (const std::string why = field(submission, "skipped"); !why.empty()) {
      notes.push_back(fmt::format("{} {}: {}", paint("skipped", Colour::yellow), path, why));
      continue;
    }
    const bool ok = submission.at("ok").as_bool();
    if (!ok)
      notes.push_back(
          fmt::format("{} {}: {}", paint("FAIL", Colour::red), path, field(submission, "message")));
    const std::string verdict = field(submission, "verdict");
    std::vector<std::string> heading{"", "SUBMISSION", "LANGUAGE", "VERDICT"};
    std::vector<std::string> row{
        ok ? paint("ok", Colour::green) : paint("FAIL", Colour::red), path,
        field(submission, "language"),
        paint_verdict(verdict, verdict) + " " + field(submission, "score")};
    for (const json::value& group : submission.at("groups").as_array()) {
      const std::string code = field(group, "verdict");
      heading.push_back(replaced(field(group, "name"), "secret/", ""));
      row.push_back(code.empty() ? "-"
                                 : fmt::format("{} {} ms", paint_verdict(code, code),
                                               field(group, "cpu_ms")));
    }
    if (rows.empty()) rows.push_back(heading);
    rows.push_back(row);
  }
  if (!rows.empty()) print_table(rows);
  for (const std::string& note : notes) print(note);
}

}  // namespace

std::string limits_of(const json::value& problem) {
  const json::value& limits = problem.at("limits");
  return fmt::format("{}, {}", in_words(std::chrono::milliseconds(limits.at("time_ms").as_int64())),
                     in_words(KiB(limits.at("memory_kib").as_int64())));
}

void show_stage(const Stage& stage) {
  constexpr std::size_t kWidth = 30;
  const std::size_t filled =
      stage.total == 0 ? 0 : std::min(kWidth, kWidth * stage.done / stage.total);
  show_status(fmt::format("[{:<{}}] {} {}/{}", std::string(filled, '#'), kWidth, stage.name,
                          stage.done, stage.total));
}

Exit print_inspection(const json::value& problem, bool json) {
  if (!json && !field(problem, "tests").empty()) {
    print(fmt::format("{} ({}): {} tests, {}", paint(field(problem, "name"), Colour::bold),
                      field(problem, "format"), field(problem, "tests"), limits_of(problem)));
    print_submissions(problem.at("submissions").as_array());
  }
  if (!json) show_status("");
  for (const json::value& warning : problem.at("warnings").as_array()) warn(warning.as_string());
  for (const json::value& error : problem.at("errors").as_array())
    report_error(error.as_string(), false);
  if (problem.at("ok").as_bool()) return Exit::done;
  if (problem.at("errors").as_array().empty()) {
    std::vector<std::string> paths;
    for (const json::value& submission : problem.at("submissions").as_array()) {
      if (field(submission, "ok") == "false") paths.push_back(field(submission, "path"));
    }
    report_error(fmt::format("{}: not as labelled: {}", field(problem, "name"), joined(paths)),
                 false);
  }
  return field(problem, "refused").empty() ? Exit::rejected : Exit::failed;
}

}  // namespace gavel::cli
