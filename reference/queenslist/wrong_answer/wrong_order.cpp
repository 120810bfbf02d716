// Mistake: fills the board column by column. It finds every placement, but in the order of their
// rows, not of their columns.
#include <cstdio>
#include <cstdlib>

int n;
int row_of[10], column_of[10];

void place(int column) {
  if (column > n) {
    for (int row = 1; row <= n; ++row) {
      std::printf("(%d,%d)\n", row, column_of[row]);
    }
    std::printf("\n");
    return;
  }
  for (int row = 1; row <= n; ++row) {
    bool safe = true;
    for (int left = 1; left < column && safe; ++left) {
      safe = row_of[left] != row && std::abs(row_of[left] - row) != column - left;
    }
    if (safe) {
      row_of[column] = row;
      column_of[row] = column;
      place(column + 1);
    }
  }
}

int main() {
  if (std::scanf("%d", &n) == 1) {
    place(1);
  }
}
