#include <bits/stdc++.h>
using namespace std;
using i64 = long long;

int main() {
  cin.tie(nullptr)->sync_with_stdio(false);
  for (i64 n, m; cin >> n >> m;) {
    vector<i64> a(n);
    for (auto& x : a) cin >> x;
    auto enough = [&](i64 h) {
      i64 s = 0;
      for (auto x : a)
        if (x > h) s += x - h;
      return s >= m;
    };
    i64 lo = 0, hi = 1 << 30;
    while (lo + 1 != hi) {
      i64 mid = (lo + hi) >> 1;
      (enough(mid) ? lo : hi) = mid;
    }
    cout << lo << '\n';
  }
}
