// mistake: each choice goes towards the border that is nearest at that time
// label: small
// fails on: "1\n21\nE?WWWWW\n"
#include <bits/stdc++.h>
using namespace std;
int main() {
  int t, id = 0;
  cin >> t;
  while (t--) {
    int n;
    string steps;
    cin >> n >> steps;
    int x = 0, y = 0, far = 0;
    for (char c : steps) {
      if (c == '?') c = abs(x) >= abs(y) ? (x > 0 ? 'E' : 'W') : (y > 0 ? 'N' : 'S');
      x += (c == 'E') - (c == 'W');
      y += (c == 'N') - (c == 'S');
      far = max({far, abs(x), abs(y)});
    }
    cout << "Case #" << ++id << ": " << max(n / 2 - far, 0) << endl;
  }
}
