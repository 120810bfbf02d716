// method: for each tree, goes over all that are as tall
// label: quadratic
#include <bits/stdc++.h>
using namespace std;
int main() {
  long long n, m;
  while (cin >> n >> m) {
    vector<int> h(n);
    for (auto& x : h) cin >> x;
    long long best = 0;
    for (int low : h) {
      long long s = 0, k = 0;
      for (int x : h)
        if (x >= low) s += x, k++;
      best = max(best, (s - m) / k);
    }
    cout << best << '\n';
  }
}
