#include <bits/stdc++.h>
using namespace std;
int pw[9];
int get() {
  int v = 0, x;
  for (int i = 0; i < 9; i++) {
    scanf("%d", &x);
    v += x * pw[i];
  }
  return v;
}
int slide(int u, int z, int p) {
  int t = u / pw[p] % 10;
  return u - t * pw[p] + t * pw[z];
}
void solve() {
  int s = get(), e = get();
  unordered_map<int, int> d;
  d.reserve(1 << 18);
  queue<int> q;
  d[s] = 1;
  q.push(s);
  while (q.size() && !d.count(e)) {
    int u = q.front(), z = 0;
    q.pop();
    while (u / pw[z] % 10) z++;
    vector<int> to;
    if (z > 2) to.push_back(slide(u, z, z - 3));
    if (z < 6) to.push_back(slide(u, z, z + 3));
    if (z % 3) to.push_back(slide(u, z, z - 1));
    if (z % 3 < 2) to.push_back(slide(u, z, z + 1));
    for (int v : to)
      if (!d[v]) d[v] = d[u] + 1, q.push(v);
  }
  printf("%d\n", d[e] - 1);
}
int main() {
  pw[0] = 1;
  for (int i = 1; i < 9; i++) pw[i] = pw[i - 1] * 10;
  int T;
  scanf("%d", &T);
  while (T--) solve();
}
