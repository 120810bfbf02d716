// Depth-first search, one row at a time. Three arrays tell in O(1) whether a square is attacked.
// There are only ten different questions, so each is answered once, before the input is read.
// Time: O(N * N!) for the table with N = 10, then O(1) a query. Space: O(N).
#include <array>
#include <cstdio>

namespace {

constexpr int kMaxSize = 10;

struct Board {
  int size = 0;
  std::array<bool, kMaxSize> column_taken{};
  std::array<bool, 2 * kMaxSize> rising_taken{};   // by row + column
  std::array<bool, 2 * kMaxSize> falling_taken{};  // by row - column + size
};

// Counts the ways to fill the rows from `row` down.
int count_placements(Board& board, int row) {
  if (row == board.size) {
    return 1;
  }
  int count = 0;
  for (int column = 0; column < board.size; ++column) {
    bool& vertical = board.column_taken[column];
    bool& rising = board.rising_taken[row + column];
    bool& falling = board.falling_taken[row - column + board.size];
    if (!vertical && !rising && !falling) {
      vertical = rising = falling = true;
      count += count_placements(board, row + 1);
      vertical = rising = falling = false;
    }
  }
  return count;
}

}  // namespace

int main() {
  std::array<int, kMaxSize + 1> placements{};
  for (int size = 1; size <= kMaxSize; ++size) {
    Board board{.size = size};
    placements[size] = count_placements(board, 0);
  }

  int size = 0;
  while (std::scanf("%d", &size) == 1 && size != 0) {
    std::printf("%d\n", placements[size]);
  }
}
