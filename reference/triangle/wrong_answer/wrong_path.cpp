// Mistake: computes the right sum, but traces the path through the values instead of the sums.
#include <algorithm>
#include <iostream>

int value[1002][1002];
int best[1002][1002];

int main() {
  std::ios::sync_with_stdio(false);
  int n = 0;
  std::cin >> n;
  for (int row = 1; row <= n; ++row) {
    for (int position = 1; position <= row; ++position) {
      std::cin >> value[row][position];
    }
  }
  for (int row = n; row >= 1; --row) {
    for (int position = 1; position <= row; ++position) {
      best[row][position] =
          value[row][position] + std::max(best[row + 1][position], best[row + 1][position + 1]);
    }
  }
  std::cout << best[1][1] << '\n';
  int position = 1;
  for (int row = 1; row <= n; ++row) {
    if (value[row][position + 1] > value[row][position]) {
      ++position;
    }
    std::cout << position << (row < n ? ' ' : '\n');
  }
}
