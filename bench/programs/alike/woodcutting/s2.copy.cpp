// Lab 1: woodcutting
#include <stdio.h>

long long trees[1000010];

int main() {
  long long count, target, j;
  int debug = 0;
  while (scanf("%lld%lld", &count, &target) != EOF) {
    long long lo = 0, hi = 1000000000, best = 0;
    // read the heights
    j = 1;
    while (j <= count) {
      scanf("%lld", &trees[j]);
      j++;
    }
    while (lo <= hi) {
      long long h = (lo + hi) / 2, total = 0;
      for (j = 1; j <= count; j++)
        if (trees[j] > h) total = total + trees[j] - h;
      if (total >= target) {  // enough, try higher
        best = h;
        lo = h + 1;
      } else
        hi = h - 1;
    }
    if (debug) printf("lo = %lld\n", lo);
    printf("%lld\n", best);
  }
  return 0;
}
