// mistake: the goal is looked for only after a move
// label: small
// fails on: "1\n\n1 2 3\n4 5 6\n7 8 0\n1 2 3\n4 5 6\n7 8 0\n"
#include <bits/stdc++.h>
using namespace std;
using U = unsigned long long;
U board() {
  U v = 0, x;
  for (int i = 0; i < 9; i++) cin >> x, v |= x << 4 * i;
  return v;
}
int bfs(U s, U goal) {
  unordered_set<U> seen{s};
  vector<pair<U, int>> q{{s, 0}};
  for (size_t i = 0; i < q.size(); i++) {
    auto [u, d] = q[i];
    int z = 0;
    while (u >> 4 * z & 15) z++;
    for (int p : {z - 3, z + 3, z % 3 ? z - 1 : -1, z % 3 < 2 ? z + 1 : -1}) {
      if (p < 0 || p > 8) continue;
      U t = u >> 4 * p & 15, v = u ^ t << 4 * p ^ t << 4 * z;
      if (!seen.insert(v).second) continue;
      if (v == goal) return d + 1;
      q.push_back({v, d + 1});
    }
  }
  return -1;
}
int main() {
  int t;
  cin >> t;
  while (t--) {
    U s = board(), g = board();
    cout << bfs(s, g) << "\n";
  }
}
