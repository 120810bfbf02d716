// method: searches again for every query
// label: linear
#include <cstdio>
int n;
int go(int r, int c, int a, int b) {
  if (r == n) return 1;
  int s = 0;
  for (int i = 0; i < n; i++)
    if (!((c | a | b) >> i & 1)) s += go(r + 1, c | 1 << i, (a | 1 << i) << 1, (b | 1 << i) >> 1);
  return s;
}
int main() {
  while (scanf("%d", &n) == 1 && n) printf("%d\n", go(0, 0, 0, 0));
}
