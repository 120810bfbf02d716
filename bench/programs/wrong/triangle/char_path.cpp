// mistake: positions are stored in chars
// label: large
#include <bits/stdc++.h>
using namespace std;
int s[1002][1002];
int main() {
  int n;
  scanf("%d", &n);
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= r; c++) scanf("%d", &s[r][c]);
  for (int r = n - 1; r; r--)
    for (int c = 1; c <= r; c++) s[r][c] += max(s[r + 1][c], s[r + 1][c + 1]);
  vector<char> path;
  for (int r = 1, c = 1; r <= n; r++) {
    path.push_back(c);
    c += s[r + 1][c + 1] > s[r + 1][c];
  }
  printf("%d\n", s[1][1]);
  for (int c : path) printf("%d ", c);
}
