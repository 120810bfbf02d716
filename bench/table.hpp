// The rows of gavel-bench, and how they are timed and printed.
#pragma once

#include <chrono>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "tests/support/process.hpp"

namespace gavel::testing {

struct Plan {
  std::string peer;            // isolate's program, or empty
  std::set<std::string> rows;  // empty for all
  int burst = 300;

  bool wants(const std::string& row) const { return rows.empty() || rows.contains(row); }
};

void print_verdict_rows(const Plan& plan);
void print_run_rows(const Plan& plan);
void print_burst_rows(const Plan& plan);
void print_comparison_rows();
void print_daemon_rows();
void print_steadiness_row();
void print_waiting_table();
void print_crowd_row();
void print_machines_row();

using Work = std::function<void()>;

void require(bool condition, const std::string& what);
// Throws if it fails.
std::string output_of(const Words& command, const Words& environment = {});
double time_ms(const Work& work);
double median(std::vector<double> values);

// In milliseconds; 0 for a side that did not run.
struct Times {
  double bare = 0;
  double peer = 0;
  double gavel = 0;
};

struct Sides {
  Work bare;
  Work peer;  // may be empty
  Work gavel;
};

// Medians for one call. In each round, one side after another rests, and is then called `each`
// times.
Times take_turns(const Sides& sides, int rounds, int each = 1, std::chrono::milliseconds rest = {});

void print_cells(const std::vector<std::string>& cells);
// Without a `ratio`, it is Gavel's time over bare's.
void print_row(const std::string& work, const Times& times, const std::string& goal,
               std::string ratio = "");
std::string in_ms(double ms);

}  // namespace gavel::testing
