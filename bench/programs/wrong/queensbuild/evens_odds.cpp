// mistake: evens then odds fails when N mod 6 is 2 or 3
// label: small
// fails on: "32\n"
#include <iostream>
using namespace std;
int main() {
  int n;
  cin >> n;
  if (n == 2 || n == 3) {
    cout << -1;
    return 0;
  }
  for (int i = 2; i <= n; i += 2) cout << i << " ";
  for (int i = 1; i <= n; i += 2) cout << i << " ";
}
