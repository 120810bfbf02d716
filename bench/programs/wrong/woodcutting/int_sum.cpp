// mistake: the wood is summed in an int
// label: small
// fails on: "6 5\n999999999 999999999 999999999 999999999 999999999 999999999\n"
#include <bits/stdc++.h>
using namespace std;
int a[1000005];
int main() {
  int n, m;
  while (scanf("%d%d", &n, &m) == 2) {
    int l = 0, r = 0;
    for (int i = 0; i < n; i++) scanf("%d", a + i), r = max(r, a[i]);
    while (l < r) {
      int mid = (l + r + 1) / 2, s = 0;
      for (int i = 0; i < n; i++)
        if (a[i] > mid) s += a[i] - mid;
      if (s >= m)
        l = mid;
      else
        r = mid - 1;
    }
    printf("%d\n", l);
  }
}
