// Mistake: adds up the wood in an int. M fits in 32 bits, but the sum reaches 10^15.
#include <cstdio>

int heights[1000005];

int main() {
  int n = 0;
  int needed = 0;
  while (std::scanf("%d %d", &n, &needed) == 2) {
    for (int i = 0; i < n; ++i) {
      if (std::scanf("%d", &heights[i]) != 1) {
        return 1;
      }
    }
    int low = 0;
    int high = 1000000000;
    while (high - low > 1) {
      const int middle = (low + high) / 2;
      int wood = 0;
      for (int i = 0; i < n; ++i) {
        wood += heights[i] > middle ? heights[i] - middle : 0;
      }
      if (wood >= needed) {
        low = middle;
      } else {
        high = middle;
      }
    }
    std::printf("%d\n", low);
  }
}
