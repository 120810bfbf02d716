// The other things that people wait for.

#include <fmt/core.h>

#include <random>

#include "bench/classroom.hpp"
#include "bench/script.hpp"
#include "bench/table.hpp"
#include "judge/model/text.hpp"

namespace gavel::testing {
namespace {

constexpr int kRounds = 3;

constexpr const char* kChecker = R"(#include <stdio.h>
int main(int count, char** words) {
  long expected, got;
  return fscanf(fopen(words[2], "r"), "%ld", &expected) + scanf("%ld", &got) == 2 && expected == got
      ? 42 : 43;
})";

constexpr const char* kInteractor = R"(#include <stdio.h>
int main(void) {
  for (int asked = 100000, got; asked >= 0; --asked) {
    printf("%d\n", asked);
    fflush(stdout);
    if (scanf("%d", &got) != 1 || got != asked) return 43;
  }
  return 42;
})";

constexpr const char* kEcho = R"(#include <stdio.h>
int main(void) {
  for (int asked = 1; asked > 0 && scanf("%d", &asked) == 1; fflush(stdout)) printf("%d\n", asked);
})";

void print_time(const std::string& work, const Work& gavel) {
  print_cells({work, "", "", in_ms(time_ms(gavel)), "", ""});
}

void succeed(const Words& command, const Words& environment = {}) {
  const Finished finished = execute(command, environment);
  require(finished.code == 0, finished.out + finished.err);
}

Solution new_c(const std::string& text, int number) {
  return {"main.c", fmt::format("int number = {};\n{}", number, text)};
}

// Each input is filled up with numbers that the program does not read.
Files many_tests(int count, Bytes size, Files files) {
  std::seed_seq seed{1};
  std::mt19937 chance(seed);
  for (int test = 0; test < count; ++test) {
    std::string input = fmt::format("{} 1000\n", test);
    while (bytes(input.size()) < size) input += fmt::format("{}\n", chance());
    files[fmt::format("data/secret/{:04}.in", test)] = std::move(input);
    files[fmt::format("data/secret/{:04}.ans", test)] = fmt::format("{}\n", test + 1000);
  }
  files["submissions/accepted/sum.c"] = kSumInC;
  return sum_problem(files);
}

void print_first_start() {
  Daemon daemon("bundled_problems: true\n");
  print_time("The first start, until it is ready", [&] { daemon.start(); });
  print_time("From then until every language is warm", [&] { await_warmth(daemon); });
}

void print_one_shot(const fs::path& package) {
  const TempFolder home;
  const Script bare;
  int number = 0;
  const auto fresh = [&] { return typical_cpp("bits/stdc++.h", ++number); };
  const Sides sides{.bare = [&] { bare.judge(fresh(), package); },
                    .gavel =
                        [&] {
                          write_file(home.path() / "main.cpp", fresh().text);
                          succeed({built("gavel"), "judge", package, home.path() / "main.cpp"},
                                  {"HOME=" + home.path().native()});
                        }};
  print_row("`gavel judge` with an empty cache, `bits/stdc++.h`", take_turns(sides, 1), "");
  for (int run = 0; run < 3; ++run) sides.gavel();
  print_row("The same from its fifth source on", take_turns(sides, kRounds), "");
}

void print_custom_run(const Classroom& room, const std::string& problem) {
  const Work run = [&] {
    room.post("/problems/" + problem + "/trials", {{"language", "cpp"},
                                                   {"source", typical_cpp("bits/stdc++.h", 0).text},
                                                   {"input", "1 2\n"}});
  };
  print_time("A custom run of a new `bits/stdc++.h` source, through the API", run);
  print_time("Running it again", run);
}

void print_interaction(const Classroom& room) {
  const fs::path package = room.daemon().folder(
      "echo", {{"problem.yaml",
                kVersionLine + std::string("type: interactive\nlimits: {time_limit: 10}\n")},
               {"data/secret/1.in", ""},
               {"data/secret/1.ans", ""},
               {"output_validator/ask.c", kInteractor}});
  room.command({"problem", "add", package, "--publish"});
  const std::string ask = room.daemon().home() / "ask";
  succeed({"gcc", "-O2", "-o", ask, package / "output_validator/ask.c"});
  succeed({"mkfifo", ask + ".fifo"});
  const Script bare;
  int number = 0;
  const Sides sides{.bare =
                        [&] {
                          succeed({"sh", "-c", R"("$0" <"$0.fifo" | "$1" >"$0.fifo")", ask,
                                   bare.compile(new_c(kEcho, ++number))[0]});
                        },
                    .gavel = [&] { room.judge("echo", new_c(kEcho, ++number)); }};
  print_row("An interactive test with 100,000 exchanges", take_turns(sides, kRounds), "");
}

void print_checked(const Classroom& room, const fs::path& package) {
  const std::string check = room.daemon().home() / "check";
  succeed({"gcc", "-O2", "-o", check, package / "output_validator/check.c"});
  const Script bare;
  int number = 0;
  const Sides sides{.bare = [&] { bare.judge(new_c(kSumInC, ++number), package, check); },
                    .gavel = [&] { room.judge(package.filename(), new_c(kSumInC, ++number)); }};
  print_row("A verdict on those 1,000 tests, in C", take_turns(sides, kRounds), "");
}

void print_authoring(const Classroom& room, const fs::path& package, const std::string& what) {
  print_time("`problem add`, " + what, [&] { room.command({"problem", "add", package}); });
  print_time("`problem verify`", [&] { room.command({"problem", "verify", package}); });
  print_time("`problem export`",
             [&] { room.command({"problem", "export", package, package.native() + ".zip"}); });
}

}  // namespace

void print_waiting_rows() {
  print_first_start();
  const Classroom room;
  print_one_shot(room.publish("sum", 20));
  print_custom_run(room, "sum");
  print_interaction(room);

  const fs::path checked = room.daemon().folder(
      "checked", many_tests(1000, {}, {{"output_validator/check.c", kChecker}}));
  print_authoring(room, checked, "1,000 tests with a checker");
  print_checked(room, checked);
  print_authoring(room, room.daemon().folder("large", many_tests(20, MiB(10), {})),
                  "20 tests of 10 MiB");
}

}  // namespace gavel::testing
