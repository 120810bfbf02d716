// The slow solver: tries every order of the columns and compares all pairs of queens. It gives up,
// with exit status 1, above N = 10. Time: O(N^2 * N!). Space: O(N).
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <vector>

namespace {

constexpr int kMaxSize = 10;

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
  if (std::scanf("%d", &size) != 1 || size > kMaxSize) {
    return 1;
  }
  std::vector<int> columns(size);
  std::iota(columns.begin(), columns.end(), 0);
  int count = 0;
  do {
    count += is_peaceful(columns) ? 1 : 0;
  } while (std::next_permutation(columns.begin(), columns.end()));
  std::printf("%d\n", count);
}
