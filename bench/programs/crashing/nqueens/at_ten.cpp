// mistake: the table has no place for N = 10
#include <bits/stdc++.h>
using namespace std;
int count(int all, int c, int l, int r) {
  int s = c == all;
  for (int b = 1; b <= all; b <<= 1)
    if (!(b & (c | l | r))) s += count(all, c | b, (l | b) << 1, (r | b) >> 1);
  return s;
}
int main() {
  vector<int> memo(10, -1);
  int n;
  while (cin >> n && n) {
    int& m = memo.at(n);  // breaks here
    if (m < 0) m = count((1 << n) - 1, 0, 0, 0);
    cout << m << '\n';
  }
}
