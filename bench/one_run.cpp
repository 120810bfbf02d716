// One sandboxed run of a static program, with its result collected.

#include "bench/script.hpp"
#include "bench/table.hpp"
#include "judge/grading/pool.hpp"
#include "tests/support/package.hpp"
#include "tests/support/site.hpp"

namespace gavel::testing {
namespace {

constexpr int kRounds = 15;
constexpr int kRunsARound = 100;
constexpr std::chrono::milliseconds kRest{3};

void print_run_row(Limits limits, const std::string& isolate) {
  const Site site = make_site(limits);
  const fs::path folder = site.store.root() / "sum";
  write_files(folder, {{"main.c", kSumInC}, {"input", "1 2\n"}});
  require(execute({"gcc", "-O2", "-static", "-o", folder / "main", folder / "main.c"}).code == 0,
          "gcc");
  sandbox::Request request =
      make_request({"/run/program/main"}, {std::chrono::seconds(1), MiB(256), MiB(8)});
  request.mounts = {{"sum", "/run/program"}};
  request.input = "sum/input";
  const Script peer(isolate);
  fs::copy_file(folder / "main", peer.folder() / "main");
  const auto check_sum = [](const Fd& output) { require(Mapping(output).text() == "3\n", "A+B"); };

  Pool pool(site, 1);
  pool.run([&](Worker& worker) {
    Sides sides{.bare = [&] { spawn_bare({folder / "main"}, folder / "input"); },
                .gavel = [&] { check_sum(worker.run(request, Output::to_file).output); }};
    if (!isolate.empty()) {
      sides.peer = [&] { check_sum(peer.run({peer.inside() / "main"}, folder / "input")); };
    }
    print_row("One run of a static A+B, " + std::string(name(site.cgroups.backend)),
              take_turns(sides, kRounds * kRunsARound / 5, 1, kRest), "2x");
    print_row("The same back to back, which counts preparing the next",
              take_turns(sides, kRounds, kRunsARound), "");
  });
}

}  // namespace

void print_run_rows(const Plan& plan) {
  print_run_row(Limits::from_cgroup, plan.peer);
  // The peer is only measured with cgroups.
  print_run_row(Limits::by_polling, "");
}

}  // namespace gavel::testing
