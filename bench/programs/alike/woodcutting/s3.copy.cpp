#include <algorithm>
#include <iostream>
#include <vector>
long long calc(const std::vector<int>& v, int x);
void show(int x) {
  std::cerr << "x=" << x << "\n";
}
int solve(const std::vector<int>& v, long long m) {
  int L = 0;
  int R = *std::max_element(v.begin(), v.end());
  while (R - L > 1) {  // 二分
    int M = L + (R - L) / 2;
    if (calc(v, M) >= m) {
      L = M;
    } else {
      R = M;
    }
  }
  return L;
}
int main() {
  std::ios_base::sync_with_stdio(false);
  int n;
  long long m;
  while (std::cin >> n >> m) {
    std::vector<int> v(n);
    int i = 0;
    while (i < n) {
      std::cin >> v[i];
      i++;
    }
    std::cout << solve(v, m) << '\n';
  }
}
// 计算木材总量
long long calc(const std::vector<int>& v, int x) {
  long long res = 0;
  for (int t : v) {
    res += std::max(0, t - x);
  }
  return res;
}
