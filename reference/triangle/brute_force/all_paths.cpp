// The slow solver: adds up every path, each written as one bit a step. It gives up, with exit
// status 1, above N = 20. Time: O(N * 2^N). Space: O(N^2).
#include <bit>
#include <cstdio>
#include <vector>

namespace {

constexpr int kMaxRows = 20;

// The position, from 0, is the number of steps to the right so far.
int position_in(int row, unsigned steps) {
  return std::popcount(steps & ((1U << row) - 1));
}

}  // namespace

int main() {
  int rows = 0;
  if (std::scanf("%d", &rows) != 1 || rows > kMaxRows) {
    return 1;
  }
  std::vector<std::vector<int>> values(rows);
  for (int row = 0; row < rows; ++row) {
    values[row].resize(row + 1);
    for (int& value : values[row]) {
      if (std::scanf("%d", &value) != 1) {
        return 1;
      }
    }
  }

  int best_sum = -1;
  unsigned best_steps = 0;
  for (unsigned steps = 0; steps < 1U << (rows - 1); ++steps) {
    int sum = 0;
    for (int row = 0; row < rows; ++row) {
      sum += values[row][position_in(row, steps)];
    }
    if (sum > best_sum) {
      best_sum = sum;
      best_steps = steps;
    }
  }

  std::printf("%d\n", best_sum);
  for (int row = 0; row < rows; ++row) {
    std::printf("%d%c", position_in(row, best_steps) + 1, row + 1 < rows ? ' ' : '\n');
  }
}
