// mistake: getline after >> reads an empty line, which stoi refuses
#include <bits/stdc++.h>
using namespace std;
int main() {
  int T;
  cin >> T;
  for (int k = 1; k <= T; k++) {
    string line, s;
    getline(cin, line);
    int n = stoi(line);  // breaks here
    getline(cin, s);
    int x = 0, y = 0, q = 0, far = 0;
    for (char c : s) {
      x += (c == 'E') - (c == 'W'), y += (c == 'N') - (c == 'S'), q += c == '?';
      far = max(far, max(abs(x), abs(y)) + q);
    }
    cout << "Case #" << k << ": " << max(0, n / 2 - far) << endl;
  }
}
