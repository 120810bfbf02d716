#include "judge/cli/report_printer.hpp"

#include <fmt/core.h>

#include "judge/cli/explanation_printer.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/model/text.hpp"
#include "judge/model/verdict.hpp"
#include "judge/service/views.hpp"

namespace gavel::cli {
namespace {

namespace json = boost::json;

std::string score_of(const json::value& scored) {
  const std::string most = field(scored, "max_score");
  return field(scored, "score") + (most.empty() ? "" : " of " + most);
}

std::string summary(const json::object& report, Verdict verdict) {
  std::string line =
      paint_verdict(fmt::format("{} ({})", in_words(verdict), code(verdict)), code(verdict));
  for (const json::value& test : report.at("tests").as_array()) {
    if (field(test, "verdict") == "AC" || verdict == Verdict::JE) continue;
    line += " on " + field(test, "name");
    break;
  }
  if (report.contains("score")) line += ", score " + score_of(report);
  return line;
}

}  // namespace

void ReportPrinter::add_test(const json::value& test) {
  ++printed_;
  if (json_) return;
  const std::string verdict = field(test, "verdict");
  print(fmt::format("{} {:<36} {:>5} ms {:>7.1f} MiB",
                    paint_verdict(fmt::format("{:<3}", verdict), verdict), field(test, "name"),
                    field(test, "cpu_ms"), test.at("memory_kib").to_number<double>() / 1024));
  if (verdict == "AC") return;
  print_indented(printable(advice_for(test.as_object())), 4);
  print_indented(field(test, "judge_message"), 4);
  if (verdict == "RE") print_indented(field(test, "errors"), 6);
}

void ReportPrinter::add_new_tests(const json::object& report) {
  const json::array& tests = report.at("tests").as_array();
  while (printed_ < tests.size()) add_test(tests[printed_]);
}

void ReportPrinter::update(const json::object& report) {
  if (json_) return;
  add_new_tests(report);
  if (const json::value* waiting = report.if_contains("queue_length")) {
    show_status(fmt::format("queued (number {} of {})", field(report, "queue_position"),
                            waiting->as_int64()));
  } else if (printed_ == 0) {
    show_status("compiling");
  } else {
    show_status(
        fmt::format("judging ({} of {} tests)", printed_, report.at("total_tests").as_int64()));
  }
}

Exit ReportPrinter::finish(const json::object& report) {
  const json::value whole = report;
  const auto verdict = parse_verdict(field(whole, "verdict"));
  if (json_) {
    print_json(report);
  } else {
    add_new_tests(report);
    if (verdict && verdict != Verdict::AC) {
      print_indented(field(report.at("compile"), "log"), 0);
      for (const json::value& hint : report.at("compile").at("hints").as_array()) {
        print(paint("hint: ", Colour::bold) + printable(hint.as_string()));
      }
    }
    if (const json::value* groups = report.if_contains("groups");
        groups != nullptr && printed_ > 0) {
      for (const json::value& group : groups->as_array()) {
        print(fmt::format("    {:<36} {:>11}", field(group, "name"), score_of(group)));
      }
    }
    print(verdict ? summary(report, *verdict) : "Status: " + field(whole, "status"));
    if (report.contains("explanation")) print_explanation(report.at("explanation").as_object());
  }
  if (verdict == Verdict::JE) {
    const std::string fault = field(whole, "fault");
    report_error(fault.empty() ? "the judge failed, not your program; tell the staff" : fault,
                 false);
    return Exit::failed;
  }
  return !verdict || verdict == Verdict::AC ? Exit::done : Exit::rejected;
}

}  // namespace gavel::cli
