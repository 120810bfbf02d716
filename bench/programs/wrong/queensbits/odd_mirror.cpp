// mistake: doubling half of the first row forgets the middle column
// label: secret-only
#include <cstdio>
int all;
int f(int c, int l, int r) {
  if (c == all) return 1;
  int s = 0;
  for (int p = all & ~(c | l | r); p; p &= p - 1) {
    int b = p & -p;
    s += f(c | b, (l | b) << 1, (r | b) >> 1);
  }
  return s;
}
int main() {
  int n, s = 0;
  scanf("%d", &n);
  all = (1 << n) - 1;
  for (int i = 0; i < n / 2; i++) s += f(1 << i, 2 << i, (1 << i) >> 1);
  printf("%d\n", 2 * s);
}
