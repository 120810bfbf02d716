// Mistake: prints from a table that was copied and never checked. Its counts for N = 13 and N = 14
// are each one too low.
#include <cstdio>

int main() {
  const int placements[] = {0,  1,   0,   0,    2,     10,    4,      40,
                            92, 352, 724, 2680, 14200, 73711, 365595, 2279184};
  int n = 0;
  if (std::scanf("%d", &n) != 1) {
    return 1;
  }
  std::printf("%d\n", placements[n]);
}
