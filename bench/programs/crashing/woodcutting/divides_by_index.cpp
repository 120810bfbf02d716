// mistake: divides by an index that starts at 0
#include <bits/stdc++.h>
using namespace std;
int main() {
  int n;
  long long m;
  while (cin >> n >> m) {
    vector<int> h(n);
    for (int& x : h) cin >> x;
    sort(h.begin(), h.end(), greater<int>());
    long long sum = 0, best = 0;
    for (int i = 0; i < n; i++) {
      sum += h[i];
      if (sum < m) continue;
      long long level = (sum - m) / i;  // breaks here
      best = max(best, level);
    }
    cout << best << "\n";
  }
}
