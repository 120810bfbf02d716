#include "bench/classroom.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "bench/table.hpp"
#include "judge/model/text.hpp"

namespace gavel::testing {

int logged(const Daemon& daemon, const std::string& event, std::string_view detail) {
  const std::string field = fmt::format(R"("event":"{}")", event);
  return static_cast<int>(
      std::ranges::count_if(split(daemon.process().err(), "\n"), [&](const std::string& line) {
        return line.find(field) != std::string::npos && line.find(detail) != std::string::npos;
      }));
}

void await_warmth(const Daemon& daemon) {
  require(eventually([&] { return logged(daemon, "warm") > 0; }), "warming up");
}

Classroom::Classroom() {
  daemon_.start();
  token_ = daemon_.add_user(kInstructor, "instructor");
  await_warmth(daemon_);
}

void Classroom::command(const Words& arguments) const {
  const Finished finished = daemon_.as(token_, arguments);
  require(finished.code == 0, finished.out + finished.err);
}

fs::path Classroom::publish(const std::string& problem, int tests) const {
  Files files{{"problem.yaml", sum_problem().at("problem.yaml")}};
  for (int test = 0; test < tests; ++test) {
    files[fmt::format("data/secret/{:03}.in", test)] = fmt::format("{} 1000\n", test);
    files[fmt::format("data/secret/{:03}.ans", test)] = fmt::format("{}\n", test + 1000);
  }
  fs::path package = daemon_.folder(problem, files);
  command({"problem", "add", package, "--publish"});
  return package;
}

void Classroom::judge(const std::string& problem, const Solution& solution) const {
  command({"submit", problem, daemon_.file(solution.file, solution.text), "--wait"});
}

void Classroom::submit(const std::string& token, const std::string& problem,
                       const Solution& solution) const {
  ApiClient(daemon_.url(), token)
      .send("POST", {"submissions"},
            {{"problem", problem}, {"filename", solution.file}, {"source", solution.text}});
}

}  // namespace gavel::testing
