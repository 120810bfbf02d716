// Mistake: a line printed for debugging was left in. Everything on standard output is compared
// with the answer; standard error is the place for such lines.
#include <cstdio>

int n;
bool column_taken[10], rising_taken[20], falling_taken[20];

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
  int placements[11] = {};
  for (n = 1; n <= 10; ++n) {
    placements[n] = search(0);
  }
  while (std::scanf("%d", &n) == 1 && n != 0) {
    std::printf("n = %d\n", n);
    std::printf("%d\n", placements[n]);
  }
}
