#pragma once

#include <optional>
#include <string>

#include "judge/grading/compile.hpp"

namespace gavel {

struct Check {
  Outcome outcome;  // AC, WA or PE
  std::string judge_message;
  double share = 1;  // of the test's points
};

// Decides whether an output is right, by comparing it or by asking the problem's own program.
class Checker {
 public:
  // Throws an Error if the problem's checker does not compile.
  Checker(Worker& worker, const Problem& problem);

  // `max_points` is what the test is worth, if it can earn a part. Throws if the checker fails.
  Check check(const Test& test, const Fd& output, std::optional<double> max_points);

 private:
  Check ask_program(const Test& test, const Fd& output, std::optional<double> max_points);

  Worker& worker_;
  const Problem& problem_;
  std::optional<Executable> program_;
};

// For a package's own programs. A compile error throws an Error about `what`.
Executable compile_tool(Worker& worker, const Source& source, const std::string& what);

// Why a package's own program is not to be believed: it passed a limit or crashed.
std::string describe_failure(const Run& run, const Allowance& allowance);

}  // namespace gavel
