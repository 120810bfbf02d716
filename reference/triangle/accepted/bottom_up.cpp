// Dynamic programming from the bottom row up. The best sum from a cell is its value plus the better
// of the two sums below it. The path then follows those sums, not the values, from the top.
// Time: O(N^2). Space: O(N^2).
#include <cstdio>
#include <vector>

namespace {

// Sums reach 1000 * 1,000,000, which fits an int.
using Triangle = std::vector<std::vector<int>>;

// Returns the position in the next row at which the best path from this cell continues.
int best_step(const Triangle& best, int row, int position) {
  const std::vector<int>& below = best[row + 1];
  return below[position + 1] > below[position] ? position + 1 : position;
}

}  // namespace

int main() {
  int rows = 0;
  if (std::scanf("%d", &rows) != 1) {
    return 1;
  }
  Triangle best(rows);
  for (int row = 0; row < rows; ++row) {
    best[row].resize(row + 1);
    for (int& value : best[row]) {
      if (std::scanf("%d", &value) != 1) {
        return 1;
      }
    }
  }

  for (int row = rows - 2; row >= 0; --row) {
    for (int position = 0; position <= row; ++position) {
      best[row][position] += best[row + 1][best_step(best, row, position)];
    }
  }

  std::printf("%d\n1", best[0][0]);
  int position = 0;
  for (int row = 0; row + 1 < rows; ++row) {
    position = best_step(best, row, position);
    std::printf(" %d", position + 1);
  }
  std::printf("\n");
}
