// To be near one side at a given moment, spend every choice so far on a step towards that side.
// So after each step the player can be max(|x|, |y|) + choices from the middle along one axis,
// where (x, y) comes from the fixed steps alone. Time: O(L) for L steps. Space: O(L).
#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace {

int closest_to_border(int size, std::string_view steps) {
  int x = 0;
  int y = 0;
  int choices = 0;
  int farthest = 0;
  for (const char step : steps) {
    if (step == 'E') {
      ++x;
    } else if (step == 'W') {
      --x;
    } else if (step == 'N') {
      ++y;
    } else if (step == 'S') {
      --y;
    } else {
      ++choices;
    }
    farthest = std::max(farthest, std::max(std::abs(x), std::abs(y)) + choices);
  }
  return std::max(0, size / 2 - farthest);
}

}  // namespace

int main() {
  int cases = 0;
  if (std::scanf("%d", &cases) != 1) {
    return 1;
  }
  for (int number = 1; number <= cases; ++number) {
    int size = 0;
    std::array<char, 1001> steps{};
    if (std::scanf("%d %1000s", &size, steps.data()) != 2) {
      return 1;
    }
    std::printf("Case #%d: %d\n", number, closest_to_border(size, steps.data()));
  }
}
