// Accepts any placement in which no two queens attack each other, and -1 where there is none.
#include <string>
#include <vector>

#include "checker.hpp"

namespace {

// Returns the column of each row, both counted from 1, or nothing if the output is -1.
std::vector<int> read_columns(const authoring::Checker& checker, int size) {
  const long long first = checker.from_output("the column for row 1 (or -1)", -1, size);
  if (first == -1) {
    return {};
  }
  if (first == 0) {
    checker.reject("The column for row 1 is 0, but columns are counted from 1.");
  }
  std::vector<int> columns(size + 1);
  columns[1] = static_cast<int>(first);
  for (int row = 2; row <= size; ++row) {
    const std::string what = "the column for row " + std::to_string(row);
    columns[row] = static_cast<int>(checker.from_output(what, 1, size));
  }
  return columns;
}

void check_attacks(const authoring::Checker& checker, const std::vector<int>& columns, int size) {
  const auto square = [&columns](int row) {
    return "(" + std::to_string(row) + "," + std::to_string(columns[row]) + ")";
  };
  // For each line of the board, the row of the queen on it, or 0.
  std::vector<int> vertical(size + 1);
  std::vector<int> rising(2 * size + 1);
  std::vector<int> falling(2 * size + 1);
  for (int row = 1; row <= size; ++row) {
    const auto claim = [&](int& owner, const char* line) {
      if (owner != 0) {
        checker.reject("The queens at (row,column) " + square(owner) + " and " + square(row) +
                       " attack each other along a " + line + ".");
      }
      owner = row;
    };
    claim(vertical[columns[row]], "column");
    claim(rising[row + columns[row]], "diagonal");
    claim(falling[row - columns[row] + size], "diagonal");
  }
}

}  // namespace

int main(int argc, char** argv) {
  authoring::Checker checker(argc, argv);
  const int size = static_cast<int>(checker.from_input());
  const bool is_possible = checker.from_answer() != -1;

  const std::vector<int> columns = read_columns(checker, size);
  checker.expect_end();
  if (columns.empty()) {
    if (is_possible) {
      checker.reject("The output is -1, but a placement exists.");
    }
  } else {
    check_attacks(checker, columns, size);
    if (!is_possible) {
      checker.fail("The output is a valid placement, but the answer file says there is none.");
    }
  }
  return checker.accept();
}
