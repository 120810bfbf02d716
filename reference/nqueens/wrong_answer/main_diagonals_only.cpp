// Mistake: guards only the two diagonals that run from corner to corner. Queens on any shorter
// diagonal attack each other too.
#include <cstdio>

int n;
bool column_taken[10];

int search(int row, bool rising_taken, bool falling_taken) {
  if (row == n) {
    return 1;
  }
  int count = 0;
  for (int column = 0; column < n; ++column) {
    const bool rising = row + column == n - 1;
    const bool falling = row == column;
    if (!column_taken[column] && !(rising && rising_taken) && !(falling && falling_taken)) {
      column_taken[column] = true;
      count += search(row + 1, rising_taken || rising, falling_taken || falling);
      column_taken[column] = false;
    }
  }
  return count;
}

int main() {
  int placements[11] = {};
  bool known[11] = {};
  while (std::scanf("%d", &n) == 1 && n != 0) {
    if (!known[n]) {
      placements[n] = search(0, false, false);
      known[n] = true;
    }
    std::printf("%d\n", placements[n]);
  }
}
