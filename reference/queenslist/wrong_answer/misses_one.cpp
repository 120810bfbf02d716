// Mistake: takes it that no board smaller than 4 x 4 has a placement. The 1 x 1 board has one.
#include <cstdio>
#include <cstdlib>

int n;
int column_of[10];

void place(int row) {
  if (row > n) {
    for (int i = 1; i <= n; ++i) {
      std::printf("(%d,%d)\n", i, column_of[i]);
    }
    std::printf("\n");
    return;
  }
  for (int column = 1; column <= n; ++column) {
    bool safe = true;
    for (int above = 1; above < row && safe; ++above) {
      safe = column_of[above] != column && std::abs(column_of[above] - column) != row - above;
    }
    if (safe) {
      column_of[row] = column;
      place(row + 1);
    }
  }
}

int main() {
  if (std::scanf("%d", &n) == 1 && n >= 4) {
    place(1);
  }
}
