// mistake: asserts that every board has a placement
#include <bits/stdc++.h>
using namespace std;
int n, found, q[12];
void dfs(int r) {
  if (r > n) {
    found++;
    for (int i = 1; i <= n; i++) printf("(%d,%d)\n", i, q[i]);
    puts("");
    return;
  }
  for (int c = 1; c <= n; c++) {
    bool ok = true;
    for (int i = 1; i < r; i++) ok &= q[i] != c && abs(q[i] - c) != r - i;
    if (ok) q[r] = c, dfs(r + 1);
  }
}
int main() {
  cin >> n;
  dfs(1);
  assert(found > 0);  // breaks here
}
