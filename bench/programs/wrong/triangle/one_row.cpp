// mistake: the answer is set only inside a loop that one row skips
// label: small
// fails on: "1\n7\n"
#include <bits/stdc++.h>
using namespace std;
long long g[1003][1003];
int main() {
  int n;
  long long answer = 0;
  cin >> n;
  for (int i = 0; i < n; ++i)
    for (int j = 0; j <= i; ++j) cin >> g[i][j];
  for (int i = n - 2; i >= 0; --i)
    for (int j = 0; j <= i; ++j) answer = g[i][j] += max(g[i + 1][j], g[i + 1][j + 1]);
  cout << answer << "\n1";
  for (int i = 1, j = 0; i < n; ++i) {
    if (g[i][j] < g[i][j + 1]) ++j;
    cout << ' ' << j + 1;
  }
  cout << '\n';
}
