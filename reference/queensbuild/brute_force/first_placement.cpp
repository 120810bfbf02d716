// The slow solver: searches for the first placement, comparing each queen with all above it. It
// gives up, with exit status 1, above N = 21. Time: O(N^2 * N!). Space: O(N).
#include <cstdio>
#include <cstdlib>
#include <vector>

namespace {

constexpr int kMaxSize = 21;

bool fill_rows(std::vector<int>& columns, int row) {
  const int size = static_cast<int>(columns.size());
  if (row == size) {
    return true;
  }
  for (int column = 1; column <= size; ++column) {
    bool safe = true;
    for (int above = 0; above < row && safe; ++above) {
      safe = columns[above] != column && std::abs(columns[above] - column) != row - above;
    }
    columns[row] = column;
    if (safe && fill_rows(columns, row + 1)) {
      return true;
    }
  }
  return false;
}

}  // namespace

int main() {
  int size = 0;
  if (std::scanf("%d", &size) != 1 || size > kMaxSize) {
    return 1;
  }
  std::vector<int> columns(size);
  if (!fill_rows(columns, 0)) {
    std::printf("-1\n");
    return 0;
  }
  for (int row = 0; row < size; ++row) {
    std::printf("%d%c", columns[row], row + 1 < size ? ' ' : '\n');
  }
}
