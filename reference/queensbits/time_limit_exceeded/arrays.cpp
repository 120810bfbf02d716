// Mistake: the search with three arrays tests every square of a row, attacked or not. That is fast
// enough for N = 13 but not for N = 15, and earns 60 points.
#include <iostream>
#include <vector>

int n;
std::vector<bool> column_taken, rising_taken, falling_taken;

int search(int row) {
  if (row == n) {
    return 1;
  }
  int count = 0;
  for (int column = 0; column < n; ++column) {
    if (!column_taken[column] && !rising_taken[row + column] && !falling_taken[row - column + n]) {
      column_taken[column] = rising_taken[row + column] = falling_taken[row - column + n] = true;
      count += search(row + 1);
      column_taken[column] = rising_taken[row + column] = falling_taken[row - column + n] = false;
    }
  }
  return count;
}

int main() {
  std::cin >> n;
  column_taken.resize(n);
  rising_taken.resize(2 * n);
  falling_taken.resize(2 * n);
  std::cout << search(0) << '\n';
}
