// Mistake: backtracking. Even the first placement takes millions of steps to find at N = 30.
#include <cstdio>

const int kMax = 200005;
int n;
int column_of[kMax];  // 0 while the row has no queen.
bool column_taken[kMax], rising_taken[2 * kMax], falling_taken[2 * kMax];

bool is_attacked(int row, int column) {
  return column_taken[column] || rising_taken[row + column] || falling_taken[row - column + n];
}

void mark(int row, int column, bool taken) {
  column_taken[column] = rising_taken[row + column] = falling_taken[row - column + n] = taken;
}

int main() {
  if (std::scanf("%d", &n) != 1) {
    return 1;
  }
  int row = 1;
  while (row >= 1 && row <= n) {
    int column = column_of[row];
    if (column != 0) {
      mark(row, column, false);
    }
    do {
      ++column;
    } while (column <= n && is_attacked(row, column));
    if (column <= n) {
      mark(row, column, true);
      column_of[row++] = column;
    } else {
      column_of[row--] = 0;
    }
  }
  if (row == 0) {
    std::printf("-1\n");
    return 0;
  }
  for (row = 1; row <= n; ++row) {
    std::printf("%d%c", column_of[row], row < n ? ' ' : '\n');
  }
}
