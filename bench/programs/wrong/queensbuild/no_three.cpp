// mistake: the case N mod 6 = 3 is missing
// label: small
// fails on: "33\n"
#include <bits/stdc++.h>
using namespace std;
int main() {
  int n;
  scanf("%d", &n);
  if (n == 2 || n == 3) return puts("-1"), 0;
  vector<int> e, o;
  for (int i = 1; i <= n; i++) (i & 1 ? o : e).push_back(i);
  if (n % 6 == 2) {
    swap(o[0], o[1]);
    o.erase(o.begin() + 2);
    o.push_back(5);
  }
  for (int x : e) printf("%d ", x);
  for (int x : o) printf("%d ", x);
}
