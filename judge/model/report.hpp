#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "judge/model/verdict.hpp"

namespace gavel {

// Text in a report is raw bytes; pass it through `printable` to show it.
struct TestResult {
  std::string name;
  Verdict verdict = Verdict::JE;
  bool secret = true;  // students may see only the verdict, time, memory and signal
  Duration cpu{};
  Duration wall{};
  Bytes memory;
  int exit_code = 0;
  int signal = 0;  // 0 when the judge stopped the program
  bool wall_timeout = false;
  int runs = 1;  // more, if the first was just over the time limit
  std::string message;
  std::string judge_message;  // for staff, also on a sample
  std::string output;         // its start
  std::string errors;         // the start of standard error
  Bytes output_size;          // that of the whole output
  std::string transcript;     // the start of the conversation with an interactor, in a trial
};

struct GroupScore {
  std::string name;
  double score = 0;
  std::optional<double> max_score;
};

struct Score {
  double points = 0;
  std::optional<double> max_points;
  std::vector<GroupScore> groups;
  Verdict graded = Verdict::AC;  // as a legacy package's graders have it, for its labels
};

struct Compilation {
  std::string compiler;  // its own account of its version
  std::string log;
  std::vector<std::string> hints;
};

// Of a JE. After the last two, another attempt may succeed.
enum class Cause {
  problem,
  machine,       // a sandbox, a worker or a file was lost, perhaps through this job
  circumstance,  // a full disk or a stop
};

struct Report {
  Verdict verdict = Verdict::JE;
  std::optional<Score> score;
  Compilation compile;
  Allowance limits;
  std::vector<TestResult> tests;
  std::string fault;  // for staff: the reason for JE
  Cause cause = Cause::problem;
};

// The CPU time of the slowest test, or 0 if none ran.
inline Duration slowest_time(const Report& report) {
  Duration slowest{};
  for (const TestResult& test : report.tests) slowest = std::max(slowest, test.cpu);
  return slowest;
}

}  // namespace gavel
