#include <stdio.h>
long long a[1000010];
int main() {
  long long n, m, i;
  while (scanf("%lld%lld", &n, &m) != EOF) {
    long long left = 0, right = 1000000000, ans = 0;
    for (i = 1; i <= n; i++) scanf("%lld", &a[i]);
    while (left <= right) {
      long long mid = (left + right) / 2, s = 0;
      for (i = 1; i <= n; i++)
        if (a[i] > mid) s = s + a[i] - mid;
      if (s >= m) {
        ans = mid;
        left = mid + 1;
      } else
        right = mid - 1;
    }
    printf("%lld\n", ans);
  }
  return 0;
}
