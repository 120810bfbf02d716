#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
#define rep(i, a, b) for (int i = (a); i <= (b); ++i)
const int N = 1e6 + 7;
int h[N], n;
ll m;
inline ll read() {
  ll x = 0;
  int c = getchar();
  while (c != EOF && !isdigit(c)) c = getchar();
  if (c == EOF) return -1;
  while (isdigit(c)) x = x * 10 + c - '0', c = getchar();
  return x;
}
bool ok(int x) {
  ll t = 0;
  rep(i, 1, n) {
    if (h[i] > x) t += h[i] - x;
    if (t >= m) return 1;
  }
  return 0;
}
void work() {
  m = read();
  rep(i, 1, n) h[i] = read();
  int l = 0, r = 1e9;
  while (l <= r) {
    int mid = l + r >> 1;
    ok(mid) ? l = mid + 1 : r = mid - 1;
  }
  printf("%d\n", r);
}
int main() {
  while (~(n = read())) work();
}
