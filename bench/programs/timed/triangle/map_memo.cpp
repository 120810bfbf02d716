// method: recursion with a map as its memo
// label: quadratic
#include <bits/stdc++.h>
using namespace std;
int n, a[1001][1001];
map<pair<int, int>, int> memo;
int f(int i, int j) {
  if (i > n) return 0;
  auto it = memo.find({i, j});
  if (it != memo.end()) return it->second;
  int v = a[i][j] + max(f(i + 1, j), f(i + 1, j + 1));
  return memo[{i, j}] = v;
}
int main() {
  cin >> n;
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= i; j++) cin >> a[i][j];
  cout << f(1, 1) << endl;
  for (int i = 1, j = 1; i <= n; i++) {
    cout << j << " ";
    j += f(i + 1, j + 1) > f(i + 1, j);
  }
}
