// Times Gavel, a peer and the same work done bare, turn by turn within one run, and prints a table.
// docs/performance.md has the method.

#include <array>
#include <charconv>
#include <cstdio>

#include "bench/table.hpp"
#include "judge/base/log.hpp"
#include "judge/model/text.hpp"
#include "tests/support/site.hpp"

namespace gavel::testing {
namespace {

constexpr const char* kUsage = "usage: gavel-bench [--peer ISOLATE] [--only ROW,ROW] [--burst N]";
constexpr std::array<std::string_view, 13> kRows{
    "bits",    "headers", "headers200", "python", "java",  "run",     "burst",
    "compare", "daemon",  "steady",     "waits",  "crowd", "machines"};

Plan plan_from(const std::vector<std::string>& arguments) {
  if (arguments.size() % 2 != 0) throw std::runtime_error(kUsage);
  Plan plan;
  for (std::size_t index = 0; index < arguments.size(); index += 2) {
    const std::string& option = arguments[index];
    const std::string& value = arguments[index + 1];
    if (option == "--peer") {
      plan.peer = fs::canonical(value);
    } else if (option == "--only") {
      for (const std::string& row : split(value, ",")) {
        plan.rows.emplace(kRows.at(choice_among(kRows, row, "row")));
      }
    } else if (option == "--burst") {
      const char* const end = value.data() + value.size();
      const auto read = std::from_chars(value.data(), end, plan.burst);
      if (read.ec != std::errc() || read.ptr != end || plan.burst < 1) {
        throw std::runtime_error("--burst takes a number, at least 1");
      }
    } else {
      throw std::runtime_error(kUsage);
    }
  }
  return plan;
}

void print_table(const Plan& plan) {
  if (plan.rows != std::set<std::string>{"waits"}) {
    print_cells({"Work", "Bare", "isolate", "Gavel", "Gavel's ratio", "Goal"});
    std::puts("|---|---|---|---|---|---|");
  }
  print_verdict_rows(plan);
  if (plan.wants("run")) print_run_rows(plan);
  if (plan.wants("burst")) print_burst_rows(plan);
  if (plan.wants("compare")) print_comparison_rows();
  if (plan.wants("daemon")) print_daemon_rows();
  if (plan.wants("steady")) print_steadiness_row();
  if (plan.wants("crowd")) print_crowd_row();
  if (plan.wants("machines")) print_machines_row();
  if (plan.wants("waits")) print_waiting_table();
}

}  // namespace
}  // namespace gavel::testing

int main(int argc, char** argv) {
  using namespace gavel::testing;
  try {
    const Plan plan = plan_from({argv + 1, argv + argc});
    shared().cgroups.restart_if_delegation_helps();
    gavel::start_logging(gavel::LogLevel::warning);
    print_table(plan);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
