// mistake: the gap can step from the end of a row to the start of the next
// label: small
// fails on: "1\n\n1 2 0\n3 4 5\n6 7 8\n1 2 3\n0 4 5\n6 7 8\n"
#include <bits/stdc++.h>
using namespace std;
string rd() {
  string s(9, 0);
  for (auto& c : s) cin >> c;
  return s;
}
int main() {
  int T;
  cin >> T;
  while (T--) {
    string a = rd(), b = rd();
    unordered_map<string, int> d{{a, 0}};
    queue<string> q;
    q.push(a);
    while (q.size() && !d.count(b)) {
      string s = q.front();
      q.pop();
      int z = s.find('0'), k = d[s];
      for (int m : {-3, -1, 1, 3})
        if (z + m >= 0 && z + m < 9) {
          string t = s;
          swap(t[z], t[z + m]);
          if (d.emplace(t, k + 1).second) q.push(t);
        }
    }
    cout << (d.count(b) ? d[b] : -1) << endl;
  }
}
