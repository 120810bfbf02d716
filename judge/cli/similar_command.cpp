#include <fmt/core.h>

#include "judge/cli/commands.hpp"
#include "judge/cli/login.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/service/views.hpp"

namespace gavel::cli {
namespace {

std::string work_in_words(const json::value& work) {
  std::string where = fmt::format("({}, {})", field(work, "course_id"), field(work, "year"));
  if (!work.as_object().contains("id")) return "another course " + where;
  const std::string who = fmt::format("#{} {}", field(work, "id"), field(work, "user"));
  return work.at("elsewhere") == true ? who + " " + where : who;
}

}  // namespace

Exit similar_command(const Options& options) {
  const json::object reply =
      connect().get({"assignments", options.assignment, "similarity"}, options.fields);
  if (options.json) {
    print_json(reply);
    return Exit::done;
  }
  for (const json::value& problem : reply.at("problems").as_array()) {
    print(paint(
        fmt::format("{}: {} compared, and {} from other assignments", field(problem, "problem"),
                    field(problem, "submission_count"), field(problem, "elsewhere_count")),
        Colour::bold));
    std::vector<std::vector<std::string>> rows{{"ALIKE", "SUBMISSION", "SIMILAR TO"}};
    for (const json::value& pair : problem.at("pairs").as_array()) {
      rows.push_back({field(pair, "percent") + "%", work_in_words(pair.at("one")),
                      work_in_words(pair.at("other"))});
    }
    rows.size() == 1 ? print("No similar submissions.") : print_table(rows);
  }
  if (reply.at("more") == true) print("There are more pairs; raise --limit to see them.");
  print("This is evidence for a person to weigh. It changes no grade.");
  return Exit::done;
}

}  // namespace gavel::cli
