// mistake: the trees of earlier cases stay in the vector
// label: small
// fails on: "1 1\n9\n1 1\n3\n"
#include <bits/stdc++.h>
using namespace std;
vector<int> trees;
int main() {
  int n, m;
  while (cin >> n >> m) {
    while (n--) {
      int x;
      cin >> x;
      trees.push_back(x);
    }
    sort(trees.rbegin(), trees.rend());
    long long sum = 0;
    for (size_t k = 1; k <= trees.size(); k++) {
      sum += trees[k - 1];
      long long below = k < trees.size() ? trees[k] : 0;
      if (sum - below * (long long)k >= m) {
        cout << (sum - m) / (long long)k << endl;
        break;
      }
    }
  }
}
