// mistake: an unsigned counter never goes below 0
#include <algorithm>
#include <cstdio>
int d[1002][1002];
int main() {
  size_t n;
  scanf("%zu", &n);
  for (size_t i = 0; i < n; i++)
    for (size_t j = 0; j <= i; j++) scanf("%d", &d[i][j]);
  for (size_t i = n - 1; i >= 0; i--)
    for (size_t j = 0; j <= i; j++)
      d[i][j] += std::max(d[i + 1][j], d[i + 1][j + 1]);  // breaks here
  printf("%d\n", d[0][0]);
  for (size_t i = 0, j = 0; i < n; i++) {
    printf("%zu ", j + 1);
    j += d[i + 1][j + 1] > d[i + 1][j];
  }
}
