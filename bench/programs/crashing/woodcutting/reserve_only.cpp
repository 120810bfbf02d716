// mistake: the vector is never sized
#include <bits/stdc++.h>
using namespace std;
int main() {
  long long n, m;
  while (cin >> n >> m) {
    vector<long long> h;
    for (int i = 0; i < n; i++) cin >> h[i];  // breaks here
    sort(h.rbegin(), h.rend());
    long long s = 0, best = 0;
    for (int i = 0; i < n; i++) s += h[i], best = max(best, (s - m) / (i + 1));
    cout << best << endl;
  }
}
