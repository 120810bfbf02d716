// mistake: a function that promises an int returns nothing
#include <iostream>
using namespace std;
int n, total;
int place(int row, int c, int l, int r) {  // breaks here
  if (row == n) total++;
  for (int p = ((1 << n) - 1) & ~(c | l | r); p; p -= p & -p)
    place(row + 1, c | (p & -p), (l | (p & -p)) << 1, (r | (p & -p)) >> 1);
}  // breaks here
int main() {
  cin >> n;
  place(0, 0, 0, 0);
  cout << total << endl;
}
