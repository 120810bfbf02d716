#include "bench/doors.hpp"

#include <fcntl.h>

#include "bench/table.hpp"
#include "judge/model/text.hpp"
#include "judge/web/client.hpp"

namespace gavel::testing {
namespace {

// As in tests/browser/support/daemon.mjs.
constexpr const char* kPassword = "correct horse";

std::string language_of(const Solution& solution) {
  return fs::path(solution.file).extension().native().substr(1);
}

double median_of(const std::vector<Solution>& solutions, const Act& act) {
  std::vector<double> times;
  times.reserve(solutions.size());
  for (const Solution& solution : solutions) times.push_back(time_ms([&] { act(solution); }));
  return median(times);
}

}  // namespace

Doors::Doors(const Classroom& room) : room_(room) {
  const Finished reset =
      room.daemon().as("", {"user", "password", kInstructor, "--data", room.daemon().data()});
  room.api().send("PUT", {"me", "password"},
                  {{"old_password", trimmed(reset.out)}, {"password", kPassword}});
}

double Doors::in_browser(Words arguments) const {
  arguments.insert(arguments.begin(), {"node", GAVEL_BROWSER, room_.daemon().url(), kInstructor});
  std::vector<double> times;
  for (const std::string& time : split(output_of(arguments))) times.push_back(std::stod(time));
  return median(times);
}

Words Doors::for_browser(const char* act, const std::string& problem,
                         const std::vector<Solution>& solutions) const {
  Words arguments{act, problem, language_of(solutions.at(0))};
  for (const Solution& solution : solutions) {
    arguments.push_back(room_.daemon().file(std::to_string(arguments.size()), solution.text));
  }
  return arguments;
}

double Doors::submit(Door door, const std::string& problem,
                     const std::vector<Solution>& solutions) const {
  if (door == Door::page) return in_browser(for_browser("submit", problem, solutions));
  return median_of(solutions, [&](const Solution& solution) {
    if (door == Door::command) {
      room_.judge(problem, solution);
      return;
    }
    ApiClient server = room_.api();
    auto report = server.send(
        "POST", {"submissions"},
        {{"problem", problem}, {"language", language_of(solution)}, {"source", solution.text}});
    while (report.contains("revision")) {
      report = server.get({"submissions", std::to_string(report.at("id").as_int64())},
                          {{"after", std::to_string(report.at("revision").as_int64())}});
    }
    require(report.at("verdict") == "AC", "a submission through the API");
  });
}

double Doors::try_out(Door door, const std::string& problem,
                      const std::vector<Solution>& solutions) const {
  if (door == Door::command) return 0;
  if (door == Door::page) return in_browser(for_browser("try", problem, solutions));
  return median_of(solutions, [&](const Solution& solution) {
    room_.api().send(
        "POST", {"problems", problem, "trials"},
        {{"language", language_of(solution)}, {"source", solution.text}, {"input", "1 2\n"}});
  });
}

double Doors::add(Door door, const fs::path& package) const {
  if (door == Door::command) return time_ms([&] { room_.command({"problem", "add", package}); });
  const std::string archive = package.native() + ".tar";
  output_of({"tar", "-cf", archive, "-C", package.parent_path(), package.filename()});
  output_of({"sync", archive});
  if (door == Door::page) return in_browser({"add", archive});
  const Fd file = open_at(AT_FDCWD, archive, O_RDONLY);
  return time_ms([&] {
    const auto reply =
        room_.api().upload({"problems"}, {{"name", archive}}, stream_of(file), size_of(file));
    require(!reply.contains("error"), "adding " + archive);
  });
}

}  // namespace gavel::testing
