// Queens a knight's move apart do not attack each other, so take the even columns 2, 4, 6, ... and
// then the odd ones 1, 3, 5, ... The two runs share a diagonal only when N mod 6 is 2 or 3, and
// moving a few columns repairs both cases. Time: O(N). Space: O(N).
#include <algorithm>
#include <cstdio>
#include <utility>
#include <vector>

namespace {

// Returns the column for each row. The size must not be 2 or 3.
std::vector<int> place_queens(int size) {
  std::vector<int> evens;
  std::vector<int> odds;
  for (int column = 1; column <= size; ++column) {
    (column % 2 == 0 ? evens : odds).push_back(column);
  }
  if (size % 6 == 2) {
    // 3, 1, 7, 9, ..., 5
    std::swap(odds[0], odds[1]);
    std::rotate(odds.begin() + 2, odds.begin() + 3, odds.end());
  } else if (size % 6 == 3) {
    // 4, 6, ..., 2 and 5, 7, ..., 1, 3
    std::rotate(evens.begin(), evens.begin() + 1, evens.end());
    std::rotate(odds.begin(), odds.begin() + 2, odds.end());
  }
  evens.insert(evens.end(), odds.begin(), odds.end());
  return evens;
}

}  // namespace

int main() {
  int size = 0;
  if (std::scanf("%d", &size) != 1) {
    return 1;
  }
  if (size == 2 || size == 3) {
    std::printf("-1\n");
    return 0;
  }
  const std::vector<int> columns = place_queens(size);
  for (int row = 0; row < size; ++row) {
    std::printf("%d%c", columns[row], row + 1 < size ? ' ' : '\n');
  }
}
