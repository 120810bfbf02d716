// Mistake: always steps to the larger of the two values below, though a small value can lead to
// large ones.
#include <iostream>

int value[1002][1002];
int path[1002];

int main() {
  std::ios::sync_with_stdio(false);
  int n = 0;
  std::cin >> n;
  for (int row = 1; row <= n; ++row) {
    for (int position = 1; position <= row; ++position) {
      std::cin >> value[row][position];
    }
  }
  int sum = 0;
  int position = 1;
  for (int row = 1; row <= n; ++row) {
    if (value[row][position + 1] > value[row][position]) {
      ++position;
    }
    sum += value[row][position];
    path[row] = position;
  }
  std::cout << sum << '\n';
  for (int row = 1; row <= n; ++row) {
    std::cout << path[row] << (row < n ? ' ' : '\n');
  }
}
