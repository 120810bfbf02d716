// mistake: the search starts at the shortest tree
// label: small
// fails on: "2 9\n5 6\n"
#include <bits/stdc++.h>
using namespace std;
int main() {
  long long n, m;
  while (cin >> n >> m) {
    vector<long long> t(n);
    for (auto& x : t) cin >> x;
    long long lo = *min_element(t.begin(), t.end()), hi = *max_element(t.begin(), t.end());
    while (hi - lo > 1) {
      long long mid = (lo + hi) / 2, got = 0;
      for (auto x : t) got += max(0LL, x - mid);
      (got >= m ? lo : hi) = mid;
    }
    cout << lo << "\n";
  }
}
