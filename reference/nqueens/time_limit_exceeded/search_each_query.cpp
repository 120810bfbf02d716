// Mistake: the search is right, but it runs again for each of up to 10,000 queries.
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
  while (std::scanf("%d", &n) == 1 && n != 0) {
    std::printf("%d\n", search(0));
  }
}
