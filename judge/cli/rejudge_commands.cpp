#include <fmt/core.h>

#include <thread>

#include "judge/cli/commands.hpp"
#include "judge/cli/login.hpp"
#include "judge/cli/terminal.hpp"

namespace gavel::cli {
namespace {

namespace json = boost::json;
using namespace std::chrono_literals;

// Each look makes the server work out a preview, so a long rejudge is asked less and less often.
void await(ApiClient& server, const std::string& id, bool quietly) {
  for (auto pause = 20ms;; pause = std::min(pause * 3 / 2, 2000ms)) {
    const json::object state = server.get({"rejudges", id}, {{"limit", "1"}});
    if (state.at("status") != "running") return;
    if (!quietly) show_status(field(state, "done") + " of " + field(state, "total") + " judged");
    std::this_thread::sleep_for(pause);
  }
}

json::object preview(ApiClient& server, const std::string& id, const Options& options) {
  if (options.wait) await(server, id, options.json);
  return server.get({"rejudges", id});
}

std::string result_of(const json::value& judged) {
  const std::string verdict = field(judged, "verdict");
  const std::string score = field(judged, "score");
  return paint_verdict(score.empty() ? verdict : verdict + " " + score, verdict);
}

void print_changes(const json::object& rejudge) {
  std::vector<std::vector<std::string>> rows{{"SUBMISSION", "USER", "PROBLEM", "BEFORE", "AFTER"}};
  for (const json::value& row : rejudge.at("verdicts").as_array()) {
    rows.push_back({field(row, "id"), field(row, "user"), field(row, "problem"), result_of(row),
                    result_of(row.at("after"))});
  }
  rows.size() == 1 ? print("No verdict changes.") : print_table(rows);
  rows = {{"USER", "NAME", "ASSIGNMENT", "BEFORE", "AFTER"}};
  for (const json::value& row : rejudge.at("grades").as_array()) {
    rows.push_back({field(row, "user"), field(row, "full_name"), field(row, "title"),
                    field(row, "before"), field(row, "after")});
  }
  rows.size() == 1 ? print("No grade changes.") : print_table(rows);
}

void print_rejudge(const json::object& rejudge) {
  const std::string id = field(rejudge, "id");
  const std::string course = field(rejudge, "course_id");
  const std::string progress =
      rejudge.contains("done")
          ? fmt::format(", {} of {} judged", field(rejudge, "done"), field(rejudge, "total"))
          : "";
  print(fmt::format("Rejudge {} ({}): {}{}", id, course.empty() ? "practice" : course,
                    field(rejudge, "status"), progress));
  if (rejudge.at("status") == "running") {
    print(fmt::format("Follow it with `gavel rejudge show {} --wait`.", id));
  } else if (rejudge.contains("verdicts")) {
    print_changes(rejudge);
    print(fmt::format("Finish with `gavel rejudge apply {0}` or `gavel rejudge discard {0}`.", id));
  }
}

// Prints it unless JSON is wanted, and gives the exit status that it calls for.
Exit conclude(const json::object& rejudge, const Options& options) {
  if (!options.json) print_rejudge(rejudge);
  if (!rejudge.contains("failure_count")) return Exit::done;
  report_error(fmt::format("rejudge {} met judge errors: {}; those submissions keep their verdicts",
                           field(rejudge, "id"), field(rejudge, "failure_count")),
               false);
  return Exit::failed;
}

Exit conclude_one(const json::object& rejudge, const Options& options) {
  if (options.json) print_json(rejudge);
  return conclude(rejudge, options);
}

}  // namespace

Exit rejudge_start_command(const Options& options) {
  ApiClient server = connect();
  json::object reply = server.send("POST", {"rejudges"}, body_of(options.fields));
  Exit worst = Exit::done;
  for (json::value& rejudge : reply.at("rejudges").as_array()) {
    rejudge = preview(server, field(rejudge, "id"), options);
    worst = std::max(worst, conclude(rejudge.as_object(), options));
  }
  if (options.json) print_json(reply);
  return worst;
}

Exit rejudge_show_command(const Options& options) {
  ApiClient server = connect();
  return conclude_one(preview(server, options.rejudge, options), options);
}

Exit rejudge_apply_command(const Options& options) {
  return conclude_one(connect().send("POST", {"rejudges", options.rejudge, "apply"}), options);
}

Exit rejudge_discard_command(const Options& options) {
  return conclude_one(connect().send("POST", {"rejudges", options.rejudge, "discard"}), options);
}

}  // namespace gavel::cli
