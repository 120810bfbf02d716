#include <bits/stdc++.h>
using namespace std;

bool odd(string s) {
  s.erase(s.find('0'), 1);
  bool r = false;
  for (size_t i = 0; i < s.size(); ++i)
    for (size_t j = 0; j < i; ++j) r ^= s[j] > s[i];
  return r;
}

int main() {
  int tc;
  cin >> tc;
  while (tc--) {
    string a(9, ' '), b(9, ' ');
    for (auto& c : a) cin >> c;
    for (auto& c : b) cin >> c;
    if (odd(a) != odd(b)) {
      cout << "-1\n";
      continue;
    }
    // one layer at a time
    unordered_set<string> seen = {a};
    vector<string> layer = {a};
    int depth = 0;
    for (; !seen.count(b); ++depth) {
      vector<string> nxt;
      for (auto& s : layer) {
        int p = s.find('0');
        for (int q : {p - 3, p - 1, p + 1, p + 3}) {
          if (q < 0 || q > 8 || (p / 3 != q / 3 && p % 3 != q % 3)) continue;
          auto t = s;
          swap(t[p], t[q]);
          if (seen.emplace(t).second) nxt.push_back(t);
        }
      }
      layer = move(nxt);
    }
    cout << depth << '\n';
  }
}
