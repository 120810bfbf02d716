// method: tries all four directions at every choice
// label: exponential
#include <bits/stdc++.h>
using namespace std;
string s;
int half;
int go(size_t i, int x, int y) {
  int d = half - max(abs(x), abs(y));
  if (d == 0 || i == s.size()) return d;
  char c = s[i];
  if (c == 'E' || c == '?') d = min(d, go(i + 1, x + 1, y));
  if (c == 'W' || c == '?') d = min(d, go(i + 1, x - 1, y));
  if (c == 'N' || c == '?') d = min(d, go(i + 1, x, y + 1));
  if (c == 'S' || c == '?') d = min(d, go(i + 1, x, y - 1));
  return d;
}
int main() {
  int T;
  cin >> T;
  for (int k = 1; k <= T; k++) {
    cin >> half >> s;
    half /= 2;
    printf("Case #%d: %d\n", k, go(0, 0, 0));
  }
}
