// mistake: starts at the last row, which has none below
#include <bits/stdc++.h>
using namespace std;
int main() {
  int n;
  cin >> n;
  vector<vector<int>> t(n);
  for (int i = 0; i < n; i++) {
    t[i].resize(i + 1);
    for (int& x : t[i]) cin >> x;
  }
  for (int i = n - 1; i >= 0; i--)
    for (int j = 0; j <= i; j++) t[i][j] += max(t[i + 1][j], t[i + 1][j + 1]);  // breaks here
  cout << t[0][0] << "\n1";
  for (int i = 1, j = 0; i < n; i++) {
    j += t[i][j + 1] > t[i][j];
    cout << ' ' << j + 1;
  }
}
