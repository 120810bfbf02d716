// mistake: on a tie the way back leaves the triangle on the left
// label: small
// fails on: "2\n0\n5 1\n"
#include <bits/stdc++.h>
using namespace std;
#define rep(i, a, b) for (int i = a; i <= b; i++)
int d[1010][1010], n;
void back(int i, int j) {
  if (i > 1) back(i - 1, d[i - 1][j - 1] >= d[i - 1][j] ? j - 1 : j);
  printf("%d ", j);
}
int main() {
  scanf("%d", &n);
  rep(i, 1, n) rep(j, 1, i) {
    scanf("%d", &d[i][j]);
    d[i][j] += max(d[i - 1][j], d[i - 1][j - 1]);
  }
  int k = max_element(d[n] + 1, d[n] + n + 1) - d[n];
  printf("%d\n", d[n][k]);
  back(n, k);
}
