// Times Gavel against the same work done bare, turn by turn within one run, and prints medians.
// docs/performance.md has the method.

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>

#include <algorithm>
#include <cstdio>

#include "judge/base/hash.hpp"
#include "judge/base/log.hpp"
#include "judge/grading/pool.hpp"
#include "judge/model/text.hpp"
#include "sandbox/client/spawn.hpp"
#include "tests/support/daemon.hpp"
#include "tests/support/site.hpp"

namespace gavel::testing {
namespace {

constexpr int kTests = 20;
constexpr int kSandboxRounds = 20;
constexpr int kRunsARound = 100;
constexpr int kSubmissions = 9;

constexpr const char* kTypicalCpp = R"(#include <bits/stdc++.h>
using namespace std;
int main() {
  ios::sync_with_stdio(false);
  vector<long long> values;
  for (long long value; cin >> value;) values.push_back(value);
  sort(values.begin(), values.end());
  map<long long, int> times;
  for (long long value : values) ++times[value];
  long long sum = 0;
  for (auto [value, count] : times) sum += value * count;
  cout << sum << endl;
}
// )";

constexpr const char* kJava = R"(public class Main {
  public static void main(String[] args) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.println(in.nextLong() + in.nextLong());
  }
}
// )";

void require(bool condition, const std::string& what) {
  if (!condition) throw std::runtime_error("failed: " + what);
}

// The least that running a program takes: input from a file, output to a file, and a wait.
void spawn_bare(const Words& command, const fs::path& input) {
  const Fd output = memory_file();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, 0, input.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, output.get(), 1);
  pid_t child = 0;
  const int error = posix_spawn(&child, command[0].c_str(), &actions, nullptr,
                                c_strings(command).data(), c_strings({}).data());
  posix_spawn_file_actions_destroy(&actions);
  require(error == 0 && sandbox::wait_for(child) == 0, command[0]);
}

// Each call does the work `each` times.
void compare(const std::string& name, int rounds, int each, const std::function<void()>& bare,
             const std::function<void()>& judged) {
  const auto time = [&](const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    for (int repeat = 0; repeat < each; ++repeat) work();
    const std::chrono::duration<double, std::milli> spent =
        std::chrono::steady_clock::now() - start;
    return spent.count() / each;
  };
  std::vector<double> bare_ms;
  std::vector<double> judged_ms;
  for (int round = 0; round < rounds; ++round) {
    bare_ms.push_back(time(bare));
    judged_ms.push_back(time(judged));
  }
  std::ranges::sort(bare_ms);
  std::ranges::sort(judged_ms);
  const std::size_t middle = bare_ms.size() / 2;
  fmt::print("| {} | {:.2f} | {:.2f} | {:.2f}x |\n", name, bare_ms[middle], judged_ms[middle],
             judged_ms[middle] / bare_ms[middle]);
  std::fflush(stdout);
}

void one_run(Limits limits) {
  const Site site = make_site(limits);
  const fs::path folder = site.store.root() / "sum";
  write_files(folder, {{"main.c", kSumInC}, {"input", "1 2\n"}});
  require(execute({"gcc", "-O2", "-static", "-o", folder / "main", folder / "main.c"}).code == 0,
          "gcc");
  sandbox::Request request =
      make_request({"/run/program/main"}, {std::chrono::seconds(1), MiB(256), MiB(8)});
  request.mounts = {{"sum", "/run/program"}};
  request.input = "sum/input";

  Pool pool(site, 1);
  pool.run([&](Worker& worker) {
    compare(
        fmt::format("One run of a static A+B, {}", name(site.cgroups.backend)), kSandboxRounds,
        kRunsARound, [&] { spawn_bare({folder / "main"}, folder / "input"); },
        [&] {
          require(Mapping(worker.run(request, Output::to_file).output).text() == "3\n", "A+B");
        });
  });
}

void source_to_verdict() {
  Daemon daemon;
  daemon.start();
  const std::string token = daemon.add_user("bench", "instructor");
  Files files{{"problem.yaml", sum_problem().at("problem.yaml")}};
  for (int test = 0; test < kTests; ++test) {
    files[fmt::format("data/secret/{}.in", test)] = fmt::format("{} 1000\n", test);
    files[fmt::format("data/secret/{}.ans", test)] = fmt::format("{}\n", test + 1000);
  }
  const fs::path problem = daemon.folder("sum", files);
  require(daemon.as(token, {"problem", "add", problem}).code == 0, "problem add");
  require(eventually([&] { return daemon.process().err().find("\"warm\"") != std::string::npos; }),
          "warming up");

  // A random comment makes each source one that the daemon has never seen.
  const auto row = [&](const std::string& name, const std::string& file, const std::string& text,
                       const Words& compile, const Words& run) {
    compare(
        name, kSubmissions, 1,
        [&] {
          daemon.file(file, text + random_token() + "\n");
          require(compile.empty() || execute(compile).code == 0, "compiling " + file);
          for (int test = 0; test < kTests; ++test) {
            spawn_bare(run, problem / fmt::format("data/secret/{}.in", test));
          }
        },
        [&] {
          const Finished judged =
              daemon.as(token, {"submit", "sum", daemon.home() / file, "--wait"});
          require(judged.code == 0, judged.out + judged.err);
        });
  };
  const fs::path& home = daemon.home();
  const Words compile{"g++",         "-std=gnu++20",   "-O2", "-pipe", "-o",
                      home / "main", home / "main.cpp"};
  row("C++ with `bits/stdc++.h`, 20 tests", "main.cpp", kTypicalCpp, compile, {home / "main"});
  row("C++ with four standard headers, 20 tests", "main.cpp",
      replaced(kTypicalCpp, "#include <bits/stdc++.h>",
               "#include <algorithm>\n#include <iostream>\n#include <map>\n#include <vector>"),
      compile, {home / "main"});
  row("Python, 20 tests", "main.py", kSumInPython + std::string("# "), {},
      {"/usr/bin/python3", home / "main.py"});
  row("Java, 20 tests", "Main.java", kJava, {"javac", home / "Main.java"},
      {"/usr/bin/java", "-cp", home, "Main"});
}

}  // namespace
}  // namespace gavel::testing

int main(int argc, char** argv) {
  using namespace gavel::testing;
  try {
    shared().cgroups.restart_if_delegation_helps();
    gavel::start_logging(gavel::LogLevel::warning);
    std::puts("| Work | Bare, ms | Gavel, ms | Ratio |\n|---|---|---|---|");
    one_run(Limits::from_cgroup);
    one_run(Limits::by_polling);
    if (argc < 2 || std::string_view(argv[1]) != "--sandbox-only") source_to_verdict();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
