// mistake: the first permutation is skipped, and for N = 1 it is the answer
// label: secret-only
#include <bits/stdc++.h>
using namespace std;
int n, c[9] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
bool good() {
  for (int a = 0; a < n; a++)
    for (int b = a + 1; b < n; b++)
      if (abs(c[a] - c[b]) == b - a) return false;
  return true;
}
int main() {
  cin >> n;
  while (next_permutation(c, c + n))
    if (good()) {
      for (int i = 0; i < n; i++) cout << '(' << i + 1 << ',' << c[i] << ")\n";
      cout << '\n';
    }
}
