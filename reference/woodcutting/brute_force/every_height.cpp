// The slow solver: measures the wood at every saw height. It gives up, with exit status 1, on a
// case that needs over 100 million steps. Time: O(N * H) for heights up to H. Space: O(N).
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
  constexpr long long kMaxSteps = 100'000'000;
  int trees = 0;
  long long needed = 0;
  while (std::scanf("%d %lld", &trees, &needed) == 2) {
    std::vector<int> heights(trees);
    int tallest = 0;
    for (int& height : heights) {
      if (std::scanf("%d", &height) != 1 || 1LL * height * trees > kMaxSteps) {
        return 1;
      }
      tallest = std::max(tallest, height);
    }
    int answer = 0;
    for (int saw = 0; saw <= tallest; ++saw) {
      long long wood = 0;
      for (const int height : heights) {
        wood += std::max(0, height - saw);
      }
      if (wood >= needed) {
        answer = saw;
      }
    }
    std::printf("%d\n", answer);
  }
}
