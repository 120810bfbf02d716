// Depth-first search on bit masks. Bit c of a mask says that column c of the current row is
// attacked, so the free squares come from one expression and attacked ones are never visited.
// Placements come in mirror pairs, so only half of the first row is searched.
// Time: O(N!), and O(1) for each queen placed. Space: O(N).
#include <cstdio>

namespace {

// Counts the ways to finish the board. `all` has one bit for each column; `left` and `right` are
// the squares of this row that are attacked along a diagonal.
int count_placements(unsigned all, unsigned columns, unsigned left, unsigned right) {
  if (columns == all) {
    return 1;
  }
  int count = 0;
  unsigned free = all & ~(columns | left | right);
  while (free != 0) {
    const unsigned queen = free & -free;  // The lowest bit that is set.
    free ^= queen;
    count += count_placements(all, columns | queen, (left | queen) << 1, (right | queen) >> 1);
  }
  return count;
}

}  // namespace

int main() {
  int size = 0;
  if (std::scanf("%d", &size) != 1) {
    return 1;
  }
  const unsigned all = (1U << size) - 1;
  int total = 0;
  for (int column = 0; 2 * column < size; ++column) {
    const unsigned queen = 1U << column;
    const int count = count_placements(all, queen, queen << 1, queen >> 1);
    const bool is_middle = 2 * column + 1 == size;
    total += is_middle ? count : 2 * count;
  }
  std::printf("%d\n", total);
}
