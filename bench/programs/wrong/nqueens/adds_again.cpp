// mistake: a repeated query adds to the earlier count
// label: small
// fails on: "4\n4\n0\n"
#include <bits/stdc++.h>
using namespace std;
int n, cnt[11];
void go(int c, int l, int r) {
  if (c == (1 << n) - 1) {
    cnt[n]++;
    return;
  }
  for (int b = 1; b < 1 << n; b *= 2)
    if (!((c | l | r) & b)) go(c | b, (l | b) * 2, (r | b) / 2);
}
int main() {
  while (cin >> n, n) {
    if (cnt[n] < 100) go(0, 0, 0);
    cout << cnt[n] << endl;
  }
}
