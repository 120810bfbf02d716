#include <iostream>
using namespace std;

const int MAXN = 1000005;
int n;
long long m;
int tree[MAXN];

// can we get enough wood with the saw at h?
bool check(int h) {
  long long sum = 0;
  for (int i = 0; i < n; i++) {
    if (tree[i] > h) sum += tree[i] - h;
  }
  return sum >= m;
}

int main() {
  ios::sync_with_stdio(false);
  cin.tie(0);
  while (cin >> n >> m) {
    int l = 0, r = 0;
    for (int i = 0; i < n; i++) {
      cin >> tree[i];
      r = max(r, tree[i]);
    }
    while (l < r) {
      int mid = (l + r + 1) / 2;
      if (check(mid))
        l = mid;
      else
        r = mid - 1;
    }
    cout << l << endl;
  }
  return 0;
}
