// The slow solver: tries every order of the columns and compares all pairs of queens. It passes
// because it does so once for each size. Time: O(N^2 * N!). Space: O(N).
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <map>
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

int count_placements(int size) {
  std::vector<int> columns(size);
  std::iota(columns.begin(), columns.end(), 0);
  int count = 0;
  do {
    count += is_peaceful(columns) ? 1 : 0;
  } while (std::next_permutation(columns.begin(), columns.end()));
  return count;
}

}  // namespace

int main() {
  std::map<int, int> known;
  int size = 0;
  while (std::scanf("%d", &size) == 1 && size != 0) {
    if (!known.contains(size)) {
      known[size] = count_placements(size);
    }
    std::printf("%d\n", known[size]);
  }
}
