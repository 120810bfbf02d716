#include <bits/stdc++.h>
using namespace std;
const int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
int g[3][3], st, ed, T;
unordered_map<int, bool> mp;
int pack() {
  int res = 0;
  for (int i = 0; i < 9; i++) res = res * 10 + g[i / 3][i % 3];
  return res;
}
int bfs() {
  queue<pair<int, int> > q;
  mp.clear();
  q.push(make_pair(st, 0));
  mp[st] = true;
  while (!q.empty()) {
    int u = q.front().first, w = q.front().second;
    q.pop();
    if (u == ed) return w;
    int x, y;
    for (int i = 2; i >= 0; i--)
      for (int j = 2; j >= 0; j--) {
        g[i][j] = u % 10;
        u /= 10;
        if (!g[i][j]) x = i, y = j;
      }
    for (int i = 0; i < 4; i++) {
      int xx = x + dx[i], yy = y + dy[i];
      if (xx < 0 || xx > 2 || yy < 0 || yy > 2) continue;
      swap(g[x][y], g[xx][yy]);
      int v = pack();
      if (!mp[v]) {
        mp[v] = true;
        q.push(make_pair(v, w + 1));
      }
      swap(g[x][y], g[xx][yy]);  // 换回来
    }
  }
  return -1;
}
int main() {
  cin >> T;
  while (T--) {
    st = ed = 0;
    for (int i = 1, x; i <= 9; i++) cin >> x, st = st * 10 + x;
    for (int i = 1, x; i <= 9; i++) cin >> x, ed = ed * 10 + x;
    cout << bfs() << endl;
  }
  return 0;
}
