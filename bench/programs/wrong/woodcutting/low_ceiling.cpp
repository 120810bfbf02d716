// mistake: the upper bound lacks a zero
// label: small
// fails on: "1 1\n500000000\n"
#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
ll n, m;
vector<ll> v;
bool check(ll x) {
  ll s = 0;
  for (ll y : v)
    if (y > x) s += y - x;
  return s >= m;
}
int main() {
  ios::sync_with_stdio(false);
  while (cin >> n >> m) {
    v.resize(n);
    for (ll& y : v) cin >> y;
    ll l = 0, r = 100000000;
    while (l < r) {
      ll c = (l + r + 1) / 2;
      if (check(c))
        l = c;
      else
        r = c - 1;
    }
    cout << l << '\n';
  }
}
