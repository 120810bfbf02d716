// mistake: the best end is unset when every sum is 0
// label: small
// fails on: "2\n0\n0 0\n"
#include <iostream>
using namespace std;
int f[1005][1005], p[1005];
int main() {
  int n, best = 0, at = 0;
  cin >> n;
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= i; j++) {
      cin >> f[i][j];
      f[i][j] += max(f[i - 1][j], f[i - 1][j - 1]);
    }
  for (int j = 1; j <= n; j++)
    if (f[n][j] > best) best = f[n][j], at = j;
  for (int i = n; i >= 1; i--) {
    p[i] = at;
    if (at > 1 && (at == i || f[i - 1][at - 1] > f[i - 1][at])) at--;
  }
  cout << best << "\n";
  for (int i = 1; i <= n; i++) cout << p[i] << " ";
}
