// A class submits all at once, and is rejudged after a test is added.

#include <fmt/core.h>

#include <atomic>
#include <csignal>
#include <future>
#include <thread>

#include "bench/classroom.hpp"
#include "bench/script.hpp"
#include "bench/table.hpp"

namespace gavel::testing {
namespace {

constexpr int kTests = 20;
constexpr const char* kProblem = "sum";

void judge_on_two_threads(const std::string& isolate, const std::vector<Solution>& solutions,
                          const fs::path& package) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&](int box) {
    const Script script(isolate, box);
    for (std::size_t index = next++; index < solutions.size(); index = next++) {
      script.judge(solutions[index], package);
    }
  };
  std::future<void> other = std::async(std::launch::async, work, 1);
  work(0);
  other.get();
}

// Looks seldom, because reading the log takes processor time from the daemon.
void await_accepted(const Daemon& daemon, int total) {
  for (int judged = 0; judged < total;) {
    const int before = judged;
    require(eventually([&] {
              std::this_thread::sleep_for(std::chrono::milliseconds(20));
              judged = logged(daemon, "judged");
              return judged > before;
            }),
            "waiting for a verdict");
  }
  require(logged(daemon, "judged", R"("verdict":"AC")") == total, "accepting every solution");
}

}  // namespace

void print_burst_rows(const Plan& plan) {
  const std::vector<Solution> solutions = solutions_of_a_class(plan.burst);
  const Classroom room;  // a new one, which has learned no headers
  const fs::path package = room.publish(kProblem, kTests);
  Words tokens(solutions.size());
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    tokens[index] = room.daemon().add_user(fmt::format("s{:03}", index + 1), "student");
  }

  // The script takes half before and half after, since the machine's speed drifts. It keeps
  // nothing, so a rejudge would take it as long again.
  const auto middle = solutions.begin() + plan.burst / 2;
  double script =
      time_ms([&] { judge_on_two_threads(plan.peer, {solutions.begin(), middle}, package); });
  const double burst = time_ms([&] {
    for (std::size_t index = 0; index < tokens.size(); ++index) {
      room.submit(tokens[index], kProblem, solutions[index]);
    }
    await_accepted(room.daemon(), plan.burst);
  });
  room.publish(kProblem, kTests + 1);
  const double rejudge = time_ms([&] {
    room.command({"rejudge", "start", "--problem", kProblem});
    await_accepted(room.daemon(), 2 * plan.burst);
  });
  room.publish(kProblem, kTests);  // which puts the folder back as it was
  // So that its idle-time work cannot slow the script.
  kill(room.daemon().process().id(), SIGTERM);
  script += time_ms([&] { judge_on_two_threads(plan.peer, {middle, solutions.end()}, package); });

  const auto print = [&](const std::string& work, const std::string& goal, double gavel) {
    Times times{.gavel = gavel};
    (plan.peer.empty() ? times.bare : times.peer) = script;
    print_row(work, times, goal + " isolate's rate",
              fmt::format("{:.2f}x {} rate", script / gavel,
                          plan.peer.empty() ? "the bare" : "isolate's"));
  };
  print(fmt::format("{} different submissions at once", plan.burst), "3x", burst);
  print("Rejudging them after a test is added", "10x", rejudge);
}

}  // namespace gavel::testing
