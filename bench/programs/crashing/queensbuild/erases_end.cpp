// mistake: erases what find did not find, when N is 2
#include <bits/stdc++.h>
using namespace std;
void to_back(vector<int>& v, int x) {
  v.erase(find(v.begin(), v.end(), x));  // breaks here
  v.push_back(x);
}
int main() {
  int n;
  cin >> n;
  if (n == 3) {
    cout << -1;
    return 0;
  }
  vector<int> e, o;
  for (int i = 1; i <= n; i++) (i % 2 ? o : e).push_back(i);
  if (n % 6 == 2) {
    to_back(o, 5);
    swap(o[0], o[1]);
  }
  if (n % 6 == 3) {
    to_back(e, 2);
    to_back(o, 1);
    to_back(o, 3);
  }
  for (int c : e) cout << c << ' ';
  for (int c : o) cout << c << ' ';
}
