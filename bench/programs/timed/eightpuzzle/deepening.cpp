// method: iterative deepening without an estimate
// label: exponential
#include <bits/stdc++.h>
using namespace std;
array<int, 9> a, b;
int odd(array<int, 9>& v) {
  int k = 0;
  for (int i = 0; i < 9; i++)
    for (int j = 0; j < i; j++) k ^= v[i] && v[j] > v[i];
  return k;
}
bool dfs(int z, int from, int left) {
  if (!left) return a == b;
  for (int p : {z - 3, z + 3, z % 3 ? z - 1 : -1, z % 3 < 2 ? z + 1 : -1}) {
    if (p < 0 || p > 8 || p == from) continue;
    swap(a[p], a[z]);
    if (dfs(p, z, left - 1)) return true;
    swap(a[p], a[z]);
  }
  return false;
}
int main() {
  int t;
  cin >> t;
  while (t--) {
    for (int& x : a) cin >> x;
    for (int& x : b) cin >> x;
    int d = odd(a) == odd(b) ? 0 : -1;
    while (d >= 0 && !dfs(find(a.begin(), a.end(), 0) - a.begin(), -1, d)) d++;
    cout << d << endl;
  }
}
