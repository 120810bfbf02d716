// mistake: the estimate counts the gap too, so it can be too high
// label: small
// fails on: "1\n\n1 2 3\n4 5 6\n7 0 8\n1 2 3\n4 5 6\n7 8 0\n"
#include <bits/stdc++.h>
using namespace std;
int a[9], w[9], lim;
int h() {
  int s = 0;
  for (int i = 0; i < 9; i++) s += abs(i / 3 - w[a[i]] / 3) + abs(i % 3 - w[a[i]] % 3);
  return s;
}
bool dfs(int z, int from, int g) {
  int e = h();
  if (g + e > lim) return false;
  if (!e) return true;
  for (int y = 0; y < 9; y++)
    if (y != from && abs(y / 3 - z / 3) + abs(y % 3 - z % 3) == 1) {
      swap(a[y], a[z]);
      if (dfs(y, z, g + 1)) return true;
      swap(a[y], a[z]);
    }
  return false;
}
int main() {
  int T;
  cin >> T;
  while (T--) {
    for (int& x : a) cin >> x;
    for (int i = 0, x; i < 9; i++) cin >> x, w[x] = i;
    int inv = 0;
    for (int i = 0; i < 9; i++)
      for (int j = 0; j < i; j++) inv += a[i] && a[j] && w[a[j]] > w[a[i]];
    if (inv % 2) {
      puts("-1");
      continue;
    }
    for (lim = 0; !dfs(find(a, a + 9, 0) - a, -1, 0); lim++) {
    }
    printf("%d\n", lim);
  }
}
