// The plain search on bit masks, with no use of symmetry. The time limit is meant to let it pass.
// Time: O(N!). Space: O(N).
#include <cstdio>

namespace {

// `unused` has a bit for each column that has no queen yet.
int count_placements(unsigned unused, unsigned left, unsigned right) {
  if (unused == 0) {
    return 1;
  }
  int count = 0;
  for (unsigned free = unused & ~(left | right); free != 0; free &= free - 1) {
    const unsigned queen = free & -free;
    count += count_placements(unused ^ queen, (left | queen) << 1, (right | queen) >> 1);
  }
  return count;
}

}  // namespace

int main() {
  int size = 0;
  if (std::scanf("%d", &size) != 1) {
    return 1;
  }
  std::printf("%d\n", count_placements((1U << size) - 1, 0, 0));
}
