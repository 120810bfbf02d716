// From a source to its verdict, on a daemon that has nothing else to do.

#include <thread>

#include "bench/classroom.hpp"
#include "bench/script.hpp"
#include "bench/table.hpp"

namespace gavel::testing {
namespace {

using namespace std::chrono_literals;

constexpr int kRounds = 11;
constexpr const char* kFewHeaders = "algorithm iostream map vector";

struct Row {
  const char* id;
  const char* work;
  const char* goal;
  int tests;
  Solution (*solution)(int number);
};

Solution with_all_headers(int number) {
  return typical_cpp("bits/stdc++.h", number);
}

Solution with_few_headers(int number) {
  return typical_cpp(kFewHeaders, number);
}

// A daemon that does not learn them is measured all the same.
void await_headers(const Daemon& daemon) {
  const auto deadline = std::chrono::steady_clock::now() + 10s;
  while (logged(daemon, "precompiled", kFewHeaders) == 0 &&
         std::chrono::steady_clock::now() < deadline) {
    std::this_thread::sleep_for(20ms);
  }
}

}  // namespace

void print_verdict_rows(const Plan& plan) {
  std::vector<Row> rows{
      {"bits", "C++ with `bits/stdc++.h`, 20 tests", "0.27x", 20, with_all_headers},
      {"headers", "C++ with four standard headers, 20 tests", "0.5x", 20, with_few_headers},
      {"headers200", "The same, 200 tests", "0.6x", 200, with_few_headers},
      {"python", "Python, 20 tests", "0.7x", 20, typical_python},
      {"java", "Java, 20 tests", "0.6x", 20, typical_java}};
  std::erase_if(rows, [&](const Row& row) { return !plan.wants(row.id); });
  if (rows.empty()) return;

  const Classroom room;
  const Script bare;
  const Script peer(plan.peer);
  int number = 0;
  for (const Row& row : rows) {
    const fs::path package = room.publish(row.id, row.tests);
    const auto fresh = [&] { return row.solution(++number); };
    Sides sides{.bare = [&] { bare.judge(fresh(), package); },
                .gavel = [&] { room.judge(row.id, fresh()); }};
    if (!plan.peer.empty()) sides.peer = [&] { peer.judge(fresh(), package); };
    if (row.solution == with_few_headers) {
      sides.gavel();
      sides.gavel();
      await_headers(room.daemon());
    }
    print_row(row.work, take_turns(sides, kRounds), row.goal);
  }
}

}  // namespace gavel::testing
