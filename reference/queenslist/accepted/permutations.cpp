// The slow solver: goes through every order of the columns, in lexicographic order, and compares
// all pairs of queens. Time: O(N^2 * N!). Space: O(N).
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <vector>

namespace {

bool is_peaceful(const std::vector<int>& columns) {
  const int size = static_cast<int>(columns.size());
  for (int row = 1; row < size; ++row) {
    for (int above = 0; above < row; ++above) {
      if (std::abs(columns[row] - columns[above]) == row - above) {
        return false;
      }
    }
  }
  return true;
}

}  // namespace

int main() {
  int size = 0;
  if (std::scanf("%d", &size) != 1) {
    return 1;
  }
  std::vector<int> columns(size);
  std::iota(columns.begin(), columns.end(), 1);
  do {
    if (is_peaceful(columns)) {
      for (int row = 0; row < size; ++row) {
        std::printf("(%d,%d)\n", row + 1, columns[row]);
      }
      std::printf("\n");
    }
  } while (std::next_permutation(columns.begin(), columns.end()));
}
