#include <fmt/core.h>
#include <unistd.h>

#include <thread>

#include "judge/base/base64.hpp"
#include "judge/cli/export.hpp"
#include "judge/cli/login.hpp"
#include "judge/cli/places.hpp"
#include "judge/cli/report_printer.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel::cli {
namespace {

namespace json = boost::json;

std::string lateness(const json::value& submission) {
  const std::string days = field(submission, "days_late");
  return days.empty() ? "" : days + (days == "1" ? " day late" : " days late");
}

Exit follow(ApiClient& server, json::object report, const Options& options) {
  const std::string id = field(report, "id");
  if (!options.json) {
    print(fmt::format("Submission {}: {} in {}, by {}", id, field(report, "problem"),
                      field(report, "language"), field(report, "user")));
    if (report.contains("assignment")) {
      const std::string late = lateness(report);
      print(fmt::format("For assignment {} of {}, {}", field(report, "assignment"),
                        field(report, "course"), late.empty() ? "on time" : late));
    }
  }
  ReportPrinter printer(options.json);
  while ((options.wait || options.explain) && report.at("status") != "done") {
    printer.update(report);
    try {
      report = server.get({"submissions", id}, {{"after", field(report, "revision")}});
    } catch (const Error& error) {
      throw Error(fmt::format("{}\nThe submission is stored; see it with `gavel show {} --wait`",
                              error.what(), id));
    }
  }
  if (options.explain) {
    json::object state = server.send("POST", {"submissions", id, "explanation"});
    while (state.at("explanation").as_object().contains("pending")) {
      if (!options.json) show_status("explaining");
      std::this_thread::sleep_for(std::chrono::milliseconds(100));
      state = server.get({"submissions", id, "explanation"});
    }
    report["explanation"] = state.at("explanation");
  }
  return printer.finish(report);
}

}  // namespace

Exit submit_command(const Options& options) {
  json::object request{{"problem", printable(options.problem)},
                       {"source_base64", to_base64(read_source(options))},
                       {"filename", printable(fs::path(options.source).filename().native())},
                       {"language", printable(options.language)}};
  if (!options.assignment.empty()) request["assignment"] = printable(options.assignment);
  ApiClient server = connect();
  return follow(server, server.send("POST", {"submissions"}, request), options);
}

Exit show_command(const Options& options) {
  ApiClient server = connect();
  if (!options.show_source)
    return follow(server, server.get({"submissions", options.submission}), options);

  const json::object source = server.get({"submissions", options.submission, "source"});
  if (options.json) {
    print_json(source);
  } else if (isatty(STDOUT_FILENO) != 0) {
    print_indented(field(source, "source"), 0);  // a source can hold terminal commands
  } else {
    write_all(STDOUT_FILENO, from_base64(field(source, "source_base64")).value(), "write");
  }
  return Exit::done;
}

Exit list_command(const Options& options) {
  if (!options.output.empty())
    return export_table(options, {"exports", "submissions"}, options.fields);
  const json::object reply = connect().get({"submissions"}, options.fields);
  std::vector<std::vector<std::string>> rows{
      {"ID", "SUBMITTED", "USER", "PROBLEM", "LANGUAGE", "VERDICT", "SCORE", ""}};
  for (const json::value& row : reply.at("submissions").as_array()) {
    const std::string verdict = field(row, "verdict");
    rows.push_back({field(row, "id"), time_field(row, "submitted_at", field(row, "time_zone")),
                    field(row, "user"), field(row, "problem"), field(row, "language"),
                    paint_verdict(verdict.empty() ? field(row, "status") : verdict, verdict),
                    field(row, "score"), lateness(row)});
  }
  options.json ? print_json(reply) : print_table(rows);
  return Exit::done;
}

}  // namespace gavel::cli
