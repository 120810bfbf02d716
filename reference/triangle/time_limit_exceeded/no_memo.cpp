// Mistake: the recurrence is right, but no result is remembered, so all 2^(N-1) paths are walked.
#include <iostream>

int n;
int value[1002][1002];
bool goes_right[1002][1002];

int best(int row, int position) {
  if (row == n) {
    return value[row][position];
  }
  const int left = best(row + 1, position);
  const int right = best(row + 1, position + 1);
  goes_right[row][position] = right > left;
  return value[row][position] + (right > left ? right : left);
}

int main() {
  std::cin >> n;
  for (int row = 1; row <= n; ++row) {
    for (int position = 1; position <= row; ++position) {
      std::cin >> value[row][position];
    }
  }
  std::cout << best(1, 1) << '\n';
  int position = 1;
  for (int row = 1; row <= n; ++row) {
    std::cout << position << (row < n ? ' ' : '\n');
    position += goes_right[row][position] ? 1 : 0;
  }
}
