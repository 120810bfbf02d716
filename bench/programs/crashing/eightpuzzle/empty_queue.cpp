// mistake: takes from the queue after it has run dry
#include <bits/stdc++.h>
using namespace std;
int main() {
  int T;
  cin >> T;
  while (T--) {
    string a(9, 0), b(9, 0);
    for (auto& c : a) cin >> c;
    for (auto& c : b) cin >> c;
    unordered_map<string, int> d{{a, 0}};
    queue<string> q;
    q.push(a);
    while (!d.count(b)) {
      string s = q.front();  // breaks here
      q.pop();
      int z = s.find('0'), k = d[s];
      for (int p = 0; p < 9; p++)
        if (abs(p / 3 - z / 3) + abs(p % 3 - z % 3) == 1) {
          string t = s;
          swap(t[z], t[p]);
          if (d.emplace(t, k + 1).second) q.push(t);
        }
    }
    cout << d[b] << endl;
  }
}
