// Binary search on the answer: a higher saw never yields more wood, so the heights that yield
// enough form one range that starts at 0. Time: O(N log H) for heights below H. Space: O(N).
#include <cstdio>
#include <vector>

namespace {

// The result reaches 10^15, far beyond an int.
long long wood_above(const std::vector<int>& heights, int saw) {
  long long wood = 0;
  for (const int height : heights) {
    wood += height > saw ? height - saw : 0;
  }
  return wood;
}

int highest_saw(const std::vector<int>& heights, long long needed) {
  int enough = 0;                // Always yields at least `needed`.
  int too_high = 1'000'000'000;  // Never does.
  while (too_high - enough > 1) {
    const int middle = enough + (too_high - enough) / 2;
    if (wood_above(heights, middle) >= needed) {
      enough = middle;
    } else {
      too_high = middle;
    }
  }
  return enough;
}

}  // namespace

int main() {
  int trees = 0;
  long long needed = 0;
  while (std::scanf("%d %lld", &trees, &needed) == 2) {
    std::vector<int> heights(trees);
    for (int& height : heights) {
      if (std::scanf("%d", &height) != 1) {
        return 1;
      }
    }
    std::printf("%d\n", highest_saw(heights, needed));
  }
}
