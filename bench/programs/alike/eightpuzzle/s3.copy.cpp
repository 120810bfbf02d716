#include <array>
#include <iostream>
#include <queue>
#include <unordered_set>
#include <utility>
#include <vector>
using Arr = std::array<int, 9>;
struct St {
  Arr a;
  int z;
  int d;
};
const int INF = 0x3f3f3f3f;
const std::vector<std::vector<int>> adj = {{1, 3},    {0, 2, 4}, {1, 5},    {0, 4, 6}, {1, 3, 5, 7},
                                           {2, 4, 8}, {3, 7},    {4, 6, 8}, {5, 7}};
int toInt(const Arr& a);
int bfs(const Arr& s, const Arr& e) {
  St s0{s, 0, 0};
  int i = 0;
  while (i < 9) {  // where is the zero
    if (s[i] == 0) {
      s0.z = i;
    }
    ++i;
  }
  std::unordered_set<int> vis{toInt(s)};
  std::queue<St> q;
  q.push(s0);
  while (!q.empty()) {
    const St u = q.front();
    q.pop();
    if (u.a == e) {
      return u.d;
    }
    if (u.d > INF) break;
    for (int p : adj[u.z]) {
      St v{u.a, p, u.d + 1};
      std::swap(v.a[p], v.a[u.z]);
      if (vis.insert(toInt(v.a)).second) {
        q.push(v);
      }
    }
  }
  return -1;  // no solution
}
int main() {
  int T = 0;
  std::cin >> T;
  for (int t = 0; t < T; ++t) {
    Arr s, e;
    for (int& x : s) std::cin >> x;
    for (int& x : e) std::cin >> x;
    std::cout << bfs(s, e) << '\n';
  }
}
int toInt(const Arr& a) {
  int r = 0;
  for (int x : a) {
    r = r * 10 + x;
  }
  return r;
}
