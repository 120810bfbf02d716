// mistake: the position is not reset between cases
// label: small
// fails on: "2\n9\nEE\n9\nE\n"
#include <bits/stdc++.h>
using namespace std;
int T, n, dx, dy;
char str[1010];
int main() {
  cin >> T;
  for (int cas = 1; cas <= T; cas++) {
    cin >> n >> str;
    int any = 0, res = (n - 1) / 2;
    for (int i = 0; str[i] && res > 0; i++) {
      if (str[i] == '?')
        any++;
      else if (str[i] == 'E' || str[i] == 'W')
        dx += str[i] == 'E' ? 1 : -1;
      else
        dy += str[i] == 'S' ? 1 : -1;
      res = min(res, (n - 1) / 2 - any - max(abs(dx), abs(dy)));
    }
    cout << "Case #" << cas << ": " << res << "\n";
  }
}
