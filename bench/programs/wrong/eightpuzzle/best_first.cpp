// mistake: the queue is ordered by the estimate alone
// label: small
// fails on: "1\n\n1 2 3\n4 5 6\n7 8 0\n8 6 7\n2 5 4\n3 0 1\n"
#include <bits/stdc++.h>
using namespace std;
struct Node {
  int h, g;
  string s;
  bool operator<(const Node& o) const { return h > o.h; }
};
int main() {
  int t;
  cin >> t;
  while (t--) {
    string s(9, ' '), e = s;
    for (char& c : s) cin >> c;
    for (char& c : e) cin >> c;
    priority_queue<Node> open;
    unordered_set<string> vis{s};
    open.push({0, 0, s});
    while (!open.empty() && open.top().s != e) {
      Node u = open.top();
      open.pop();
      int z = u.s.find('0');
      for (int p = 0; p < 9; p++) {
        if (abs(p / 3 - z / 3) + abs(p % 3 - z % 3) != 1) continue;
        Node v{0, u.g + 1, u.s};
        swap(v.s[p], v.s[z]);
        for (int i = 0; i < 9; i++) v.h += v.s[i] != '0' && v.s[i] != e[i];
        if (vis.insert(v.s).second) open.push(v);
      }
    }
    cout << (open.empty() ? -1 : open.top().g) << endl;
  }
}
