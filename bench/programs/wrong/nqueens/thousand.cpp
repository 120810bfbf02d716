// mistake: keeps at most 1,000 queries
// label: large
#include <bits/stdc++.h>
using namespace std;
int main() {
  vector<int> ans = {0, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724};
  array<int, 1000> asked;
  int k = 0, x;
  while (cin >> x && x != 0) asked.at(k++) = x;
  for (int i = 0; i < k; i++) cout << ans[asked[i]] << "\n";
}
