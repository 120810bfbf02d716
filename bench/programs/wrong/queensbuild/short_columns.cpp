// mistake: columns are stored in shorts
// label: small
// fails on: "40000\n"
#include <bits/stdc++.h>
using namespace std;
vector<short> col;
int n;
void add(int s) {
  for (int i = s; i <= n; i += 2) col.push_back(i);
}
int main() {
  cin >> n;
  if (n == 2 or n == 3)
    col = {-1};
  else if (n % 6 == 2) {
    add(2);
    col.push_back(3);
    col.push_back(1);
    add(7);
    col.push_back(5);
  } else if (n % 6 == 3) {
    add(4);
    col.push_back(2);
    add(5);
    col.push_back(1);
    col.push_back(3);
  } else {
    add(2);
    add(1);
  }
  for (short c : col) cout << c << ' ';
}
