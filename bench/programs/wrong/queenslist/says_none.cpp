// mistake: prints a message when there is no placement
// label: secret-only
#include <bits/stdc++.h>
using namespace std;
int main() {
  int n, found = 0;
  cin >> n;
  vector<int> p(n);
  iota(p.begin(), p.end(), 1);
  do {
    bool ok = true;
    for (int i = 0; i < n && ok; i++)
      for (int j = 0; j < i; j++)
        if (abs(p[i] - p[j]) == i - j) ok = false;
    if (!ok) continue;
    found++;
    for (int i = 0; i < n; i++) printf("(%d,%d)\n", i + 1, p[i]);
    puts("");
  } while (next_permutation(p.begin(), p.end()));
  if (!found) puts("No solution");
}
