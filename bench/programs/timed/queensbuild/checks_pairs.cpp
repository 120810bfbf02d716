// method: the formula, then a check of every pair
// label: quadratic
#include <bits/stdc++.h>
using namespace std;
int main() {
  int n;
  cin >> n;
  vector<int> q, o;
  for (int i = 1; i <= n; i++) (i % 2 ? o : q).push_back(i);
  if (n > 3 && n % 6 == 2) swap(o[0], o[1]), rotate(o.begin() + 2, o.begin() + 3, o.end());
  if (n > 3 && n % 6 == 3)
    rotate(q.begin(), q.begin() + 1, q.end()), rotate(o.begin(), o.begin() + 2, o.end());
  for (int x : o) q.push_back(x);
  for (int i = 0; i < n; i++)
    for (int j = 0; j < i; j++)
      if (abs(q[i] - q[j]) == i - j) {
        cout << -1;
        return 0;
      }
  for (int x : q) cout << x << ' ';
}
