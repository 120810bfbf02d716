#include <fmt/core.h>

#include "judge/cli/export.hpp"
#include "judge/cli/login.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/model/text.hpp"
#include "judge/sheets/roster.hpp"

namespace gavel::cli {
namespace {

namespace json = boost::json;

void print_students(const json::object& reply) {
  const json::value& counts = reply.at("counts");
  const bool imported = reply.at("imported").as_bool();
  const bool passwords = imported && counts.at("new_account") != 0;
  std::vector<std::vector<std::string>> rows{
      {"ID", "NAME", "SECTION", "CHANGE", passwords ? "FIRST PASSWORD" : ""}};
  for (const json::value& row : reply.at("students").as_array()) {
    rows.push_back({field(row, "id"), field(row, "name"), field(row, "section"),
                    replaced(field(row, "change"), "_", " "), field(row, "password")});
  }
  print_table(rows);
  std::vector<std::string> absent;
  for (const json::value& row : reply.at("absent").as_array()) absent.push_back(field(row, "user"));
  if (!absent.empty()) print("Not in the file, but still enrolled: " + joined(absent));
  print(fmt::format("{}: {} with new accounts, {} enrolled, {} changed, {} unchanged.",
                    imported ? "Imported" : "A dry run, so nothing is imported",
                    field(counts, "new_account"), field(counts, "enrolled"),
                    field(counts, "changed"), field(counts, "unchanged")));
  if (passwords) print("Keep the first passwords now; they are not shown again.");
}

}  // namespace

Exit roster_import_command(const Options& options) {
  const std::string content = read_file(options.roster, kLargestRoster);
  const json::object reply = connect().upload(
      {"courses", options.course, "roster"},
      {{"encoding", options.encoding}, {"dry-run", options.dry_run ? "true" : "false"}},
      stream_of(content), bytes(content.size()));
  if (options.json) {
    print_json(reply);
  } else {
    for (const json::value& note : reply.at("notes").as_array()) print(printable(note.as_string()));
  }
  if (!reply.contains("error")) {
    if (!options.json) print_students(reply);
    return Exit::done;
  }
  for (const json::value& error : reply.at("errors").as_array()) {
    report_error(fmt::format("row {}: {}", field(error, "row"), field(error, "message")), false);
  }
  report_error(field(reply, "error"), false);
  return Exit::failed;
}

Exit roster_export_command(const Options& options) {
  return export_table(options, {"courses", options.course, "roster"});
}

}  // namespace gavel::cli
