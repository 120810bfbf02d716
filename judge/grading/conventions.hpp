// How checkers and interactors of each convention are called, and what their answers mean.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "judge/grading/compile.hpp"

namespace gavel {

struct Check {
  Outcome outcome;  // AC, WA or PE
  std::string judge_message;
  std::optional<double> share;   // of the test's points, if the checker said
  std::optional<double> points;  // or the points themselves
};

// Paths within the store.
struct CheckedFiles {
  std::string input;
  std::string answer;
  std::vector<sandbox::Mount> feedback;  // what earlier passes left in the working folder
};

// What a testlib interactor writes for the checker.
inline constexpr const char* kInteractorOutput = "tout";

// A checker reads the output to check on standard input.
sandbox::Request jury_request(const Executable& program, Convention convention, bool interactive,
                              const Allowance& allowance, const Test& test,
                              const CheckedFiles& files);

// Throws std::runtime_error, about `who`, if the program failed or broke its convention.
Check read_answer(Convention convention, const Run& run, const Allowance& allowance,
                  const Test& test, const std::string& who);

// Why a package's own program is not to be believed: it passed a limit or crashed.
std::string describe_failure(const sandbox::Result& run, const Allowance& allowance);

}  // namespace gavel
