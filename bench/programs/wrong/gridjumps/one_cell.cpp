// mistake: the start is not counted, so a grid of one cell is walked out of
// label: small
// fails on: "1\n1\nE\n"
#include <bits/stdc++.h>
using namespace std;
int solve(int n, const string& s) {
  int r = n / 2, c = n / 2, free = 0, ans = INT_MAX;
  for (char ch : s) {
    switch (ch) {
      case 'E':
        c++;
        break;
      case 'W':
        c--;
        break;
      case 'S':
        r++;
        break;
      case 'N':
        r--;
        break;
      default:
        free++;
    }
    ans = min(ans, min({r, c, n - 1 - r, n - 1 - c}) - free);
    if (ans == 0) break;
  }
  return ans;
}
int main() {
  int t;
  cin >> t;
  for (int i = 1; i <= t; i++) {
    int n;
    string s;
    cin >> n >> s;
    cout << "Case #" << i << ": " << solve(n, s) << "\n";
  }
}
