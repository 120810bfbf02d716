// mistake: the recursion has no base case
#include <bits/stdc++.h>
using namespace std;
int n;
vector<vector<int>> a;
int value(int i, int j) {
  return i < n ? a[i][j] : 0;
}
long long best(int i, int j) {
  return value(i, j) + max(best(i + 1, j), best(i + 1, j + 1));  // breaks here
}
int main() {
  cin >> n;
  a.assign(n, vector<int>(n));
  for (int i = 0; i < n; i++)
    for (int j = 0; j <= i; j++) cin >> a[i][j];
  cout << best(0, 0) << endl;
  for (int i = 0, j = 0; i < n; i++) {
    cout << j + 1 << ' ';
    j += best(i + 1, j + 1) > best(i + 1, j);
  }
}
