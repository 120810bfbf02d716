#include <bits/stdc++.h>
using namespace std;
long long n, m, a[1000001];
int main() {
  ios::sync_with_stdio(0);
  while (cin >> n >> m) {
    for (int i = 0; i < n; i++) cin >> a[i];
    sort(a, a + n);
    long long l = 0, r = a[n - 1], mid;
    while (l <= r) {
      mid = (l + r) / 2;
      long long cnt = 0;
      // 从最高的树开始砍
      for (int i = n - 1; i >= 0 && a[i] > mid; i--) cnt += a[i] - mid;
      if (cnt < m)
        r = mid - 1;
      else
        l = mid + 1;
    }
    cout << l - 1 << "\n";
  }
  return 0;
}
