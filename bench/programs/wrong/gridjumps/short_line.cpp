// mistake: only the first 255 steps are read
// label: small
// fails on:
// "1\n999\nEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEE\n"
#include <bits/stdc++.h>
using namespace std;
int main() {
  int T, n;
  char buf[256];
  scanf("%d", &T);
  for (int k = 1; k <= T; k++) {
    scanf("%d %255s%*[^\n]", &n, buf);
    map<char, int> c;
    int m = 0;
    for (int i = 0; buf[i]; i++) {
      c[buf[i]]++;
      m = max(m, c['?'] + max(abs(c['E'] - c['W']), abs(c['S'] - c['N'])));
    }
    printf("Case #%d: %d\n", k, m > n / 2 ? 0 : n / 2 - m);
  }
}
