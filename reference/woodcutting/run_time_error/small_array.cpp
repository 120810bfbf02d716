// Mistake: the array has room for 100,000 trees, but a case can have 1,000,000.
#include <cstdio>

int heights[100005];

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
      long long wood = 0;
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
