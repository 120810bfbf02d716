// mistake: the distance goes below 0 past the border
// label: small
// fails on: "1\n3\nEEE\n"
#include <bits/stdc++.h>
using namespace std;
int main() {
  int T;
  cin >> T;
  for (int k = 1; k <= T; k++) {
    int n, x = 0, y = 0, q = 0;
    string s;
    cin >> n >> s;
    int best = n / 2;
    for (char c : s) {
      if (c == 'E')
        x++;
      else if (c == 'W')
        x--;
      else if (c == 'N')
        y++;
      else if (c == 'S')
        y--;
      else
        q++;
      best = min(best, n / 2 - max(abs(x), abs(y)) - q);
    }
    printf("Case #%d: %d\n", k, best);
  }
}
