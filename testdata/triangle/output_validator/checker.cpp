// Accepts the largest sum followed by any path that has it.
#include <string>

#include "checker.hpp"

namespace {

constexpr long long kMaxSum = 1'000'000'000;

// Reads the path from the output and the triangle from the input, and adds up what the path visits.
long long follow_path(authoring::Checker& checker, long long rows) {
  long long sum = 0;
  long long previous = 1;
  for (int row = 1; row <= rows; ++row) {
    const long long position =
        checker.from_output("the position in row " + std::to_string(row), 1, row);
    if (position != previous && position != previous + 1) {
      checker.reject("The path goes from position " + std::to_string(previous) + " in row " +
                     std::to_string(row - 1) + " to position " + std::to_string(position) +
                     ", but a step must keep the position or add 1 to it.");
    }
    for (int index = 1; index <= row; ++index) {
      const long long value = checker.from_input();
      sum += index == position ? value : 0;
    }
    previous = position;
  }
  return sum;
}

}  // namespace

int main(int argc, char** argv) {
  authoring::Checker checker(argc, argv);
  const long long rows = checker.from_input();
  const long long best = checker.from_answer();

  const long long claimed = checker.from_output("the largest sum", 0, kMaxSum);
  const long long actual = follow_path(checker, rows);
  checker.expect_end();
  if (actual > best) {
    checker.fail("The path adds up to " + std::to_string(actual) + ", more than the " +
                 std::to_string(best) + " in the answer file.");
  }
  if (claimed != actual) {
    const char* verdict = claimed == best  ? "The sum is right; the path is not."
                          : actual == best ? "The path is right; the sum is not."
                                           : "Neither is the largest sum.";
    checker.reject("The printed sum is " + std::to_string(claimed) + ", but the path adds up to " +
                   std::to_string(actual) + ". " + verdict);
  }
  if (actual < best) {
    checker.reject("The path adds up to " + std::to_string(actual) +
                   " as printed, but another path has a larger sum.");
  }
  return checker.accept();
}
