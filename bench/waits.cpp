// The things that people wait for, through each interface that has them.

#include <fmt/core.h>

#include <random>

#include "bench/doors.hpp"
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

constexpr const char* kBits = "bits/stdc++.h";

// Bare work takes turns with the doors. A door that gives 0 is left out.
void print_wait(const std::string& work, const Work& bare,
                const std::function<double(Door)>& through) {
  std::vector<double> bare_times;
  std::vector<double> times;
  for (const Door door : {Door::command, Door::api, Door::page}) {
    bare_times.push_back(bare ? time_ms(bare) : 0);
    times.push_back(through(door));
  }
  const double base = median(bare_times);
  Words cells{work, in_ms(base)};
  for (const double time : times) {
    cells.push_back(in_ms(time) + (time > 0 && bare ? fmt::format(" ({:.2f}x)", time / base) : ""));
  }
  print_cells(cells);
}

void print_command(const std::string& work, const Work& bare, const Work& command) {
  print_wait(work, bare, [&](Door door) { return door == Door::command ? time_ms(command) : 0; });
}

// Each input is filled up with numbers that the program does not read.
Files many_tests(int count, Bytes size, int number, Files files) {
  std::seed_seq seed{number};
  std::mt19937 chance(seed);
  for (int test = 0; test < count; ++test) {
    std::string input = fmt::format("{} {}\n", test, number * count);
    while (bytes(input.size()) < size) input += fmt::format("{}\n", chance());
    files[fmt::format("data/secret/{:04}.in", test)] = std::move(input);
    files[fmt::format("data/secret/{:04}.ans", test)] = fmt::format("{}\n", test + number * count);
  }
  files["submissions/accepted/sum.c"] = kSumInC;
  return sum_problem(files);
}

void print_first_start() {
  Daemon daemon("bundled_problems: true\n");
  print_command("The first start, until it is ready", {}, [&] { daemon.start(); });
  print_command("From then until every language is warm", {}, [&] { await_warmth(daemon); });
}

class Waits {
 public:
  void print_small_problem() {
    const fs::path package = room_.publish("sum", 20);
    const auto judge_bare = [&](const Solution& solution) { bare_.judge(solution, package); };
    const TempFolder home;
    const Work one_shot = [&] {
      write_file(home.path() / "main.cpp", fresh(kBits)[0].text);
      output_of({built("gavel"), "judge", package, home.path() / "main.cpp"},
                {"HOME=" + home.path().native()});
    };
    const Work bare = on_fresh(kBits, judge_bare);
    print_command("`gavel judge` with an empty cache, `bits/stdc++.h`", bare, one_shot);
    for (int run = 0; run < 3; ++run) one_shot();
    print_command("The same from its fifth source on", bare, one_shot);
    print_wait("A verdict on such a source, 20 tests", bare,
               [&](Door door) { return doors_.submit(door, "sum", fresh(kBits)); });

    const auto run_bare = [&](const Solution& solution) {
      bare_.run(bare_.compile(solution), package / "data/secret/000.in");
    };
    std::vector<Solution> tried;
    print_wait("A custom run of such a source", on_fresh(kBits, run_bare),
               [&](Door door) { return doors_.try_out(door, "sum", tried = fresh(kBits)); });
    print_wait("Running it again", {},
               [&](Door door) { return doors_.try_out(door, "sum", tried); });
  }

  void print_interaction() {
    const fs::path package = room_.daemon().folder(
        "echo", {{"problem.yaml",
                  kVersionLine + std::string("type: interactive\nlimits: {time_limit: 10}\n")},
                 {"data/secret/1.in", ""},
                 {"data/secret/1.ans", ""},
                 {"output_validator/ask.c", kInteractor}});
    room_.command({"problem", "add", package, "--publish"});
    const std::string ask = tool("ask", kInteractor);
    output_of({"mkfifo", ask + ".fifo"});
    const auto talk = [&](const Solution& solution) {
      output_of(
          {"sh", "-c", R"("$0" <"$0.fifo" | "$1" >"$0.fifo")", ask, bare_.compile(solution)[0]});
    };
    print_wait("An interactive test with 100,000 exchanges", on_fresh(kEcho, talk),
               [&](Door door) { return doors_.submit(door, "echo", fresh(kEcho)); });
  }

  // Gives the last package that it added.
  fs::path print_authoring(const std::string& what, int tests, Bytes size, bool checked) {
    const auto make = [&] {
      ++number_;
      const fs::path made = room_.daemon().folder(
          fmt::format("p{}", number_),
          many_tests(tests, size, number_,
                     {{"output_validator/check.c", checked ? kChecker : kRemoved}}));
      output_of({"sync", "-f", made});
      return made;
    };
    fs::path package = make();
    const Work verify = [&] {
      bare_.judge({"main.c", kSumInC}, package, checked ? tool("check", kChecker) : "");
    };
    const Work copy_and_verify = [&] {
      output_of({"cp", "-r", package, fmt::format("{}.{}", package.native(), ++number_)});
      output_of({"sync", "-f", package});
      verify();
    };
    print_wait("Adding " + what, copy_and_verify,
               [&](Door door) { return doors_.add(door, package = make()); });
    const Work command = [&] { room_.command({"problem", "verify", package}); };
    print_command("`problem verify`", verify, command);
    print_command("The same again", verify, command);
    const std::string zip = package.native() + ".zip";
    print_command(
        "`problem export`",
        [&] { output_of({"tar", "-I", "gzip -1", "-cf", zip, "-C", package, "."}); },
        [&] { room_.command({"problem", "export", package, zip}); });
    return package;
  }

  void print_checked(const fs::path& package) {
    const std::string check = tool("check", kChecker);
    const auto judge_bare = [&](const Solution& solution) {
      bare_.judge(solution, package, check);
    };
    const auto print = [&](const std::string& work, const std::string& text) {
      print_wait(work, on_fresh(text, judge_bare),
                 [&](Door door) { return doors_.submit(door, package.filename(), fresh(text)); });
    };
    print("A verdict on those 1,000 tests, in C", kSumInC);
    print("The same, if no output is the answer byte for byte", replaced(kSumInC, "\\n", " \\n"));
  }

 private:
  // Sources that the daemon has not seen: typical C++ with that header, or else this text in C.
  std::vector<Solution> fresh(const std::string& text) {
    std::vector<Solution> solutions(kRounds);
    for (Solution& solution : solutions) {
      solution = text == kBits
                     ? typical_cpp(kBits, ++number_)
                     : Solution{"main.c", fmt::format("int number = {};\n{}", ++number_, text)};
    }
    return solutions;
  }

  Work on_fresh(const std::string& text, const Act& act) {
    return [this, text, act] { act(fresh(text)[0]); };
  }

  std::string tool(const std::string& name, const char* text) const {
    std::string program = room_.daemon().home() / name;
    output_of({"gcc", "-O2", "-o", program, room_.daemon().file(name + ".c", text)});
    return program;
  }

  Classroom room_;
  Doors doors_{room_};
  Script bare_;
  int number_ = 0;
};

}  // namespace

void print_waiting_table() {
  std::puts("\n| Wait | Bare | Command | API | Page |\n|---|---|---|---|---|");
  print_first_start();
  Waits waits;
  waits.print_small_problem();
  waits.print_interaction();
  waits.print_checked(waits.print_authoring("1,000 tests with a checker", 1000, {}, true));
  waits.print_authoring("20 tests of 10 MiB", 20, MiB(10), false);
}

}  // namespace gavel::testing
