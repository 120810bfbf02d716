// method: takes the trees from a multiset, tallest first
// label: linear
#include <bits/stdc++.h>
using namespace std;
int main() {
  long long n, m;
  while (cin >> n >> m) {
    multiset<int, greater<int>> s;
    for (int x; n-- && cin >> x;) s.insert(x);
    long long sum = 0, k = 0, best = 0;
    for (int x : s) {
      sum += x;
      best = max(best, (sum - m) / ++k);
    }
    cout << best << endl;
  }
}
