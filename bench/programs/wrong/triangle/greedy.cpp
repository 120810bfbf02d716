// mistake: always steps to the larger neighbour
// label: small
// fails on: "3\n1\n2 1\n0 0 9\n"
#include <bits/stdc++.h>
using namespace std;
int a[1001][1002];
int main() {
  int n;
  cin >> n;
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= i; j++) scanf("%d", &a[i][j]);
  int j = 1, s = a[1][1];
  string path = "1";
  for (int i = 2; i <= n; i++) {
    if (a[i][j + 1] > a[i][j]) j++;
    s += a[i][j];
    path += " " + to_string(j);
  }
  cout << s << endl << path << endl;
}
