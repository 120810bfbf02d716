// A*: always expand the board with the least (moves made + estimate of the moves left). The
// estimate is the Manhattan distance of the tiles. One move changes it by one, so it never
// overshoots, and a board's first expansion is by a shortest route. A parity test rules out the
// impossible cases beforehand. Time: O(S log S) for S <= 9!/2 boards. Space: O(S).
#include <array>
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <set>
#include <utility>

namespace {

constexpr int kCells = 9;
constexpr int kGap = 0;

using Board = std::array<int, kCells>;  // The tile on each cell, row by row.

struct Node {
  int bound;  // No solution through this node is shorter.
  int moves;
  Board board;

  // std::priority_queue serves the greatest first, so a lower bound counts as greater.
  bool operator<(const Node& other) const { return bound > other.bound; }
};

int find_cell(const Board& board, int tile) {
  int cell = 0;
  while (board[cell] != tile) {
    ++cell;
  }
  return cell;
}

int cells_apart(int from, int to) {
  return std::abs(from / 3 - to / 3) + std::abs(from % 3 - to % 3);
}

int estimate(const Board& board, const Board& goal) {
  int sum = 0;
  for (int cell = 0; cell < kCells; ++cell) {
    if (board[cell] != kGap) {
      sum += cells_apart(cell, find_cell(goal, board[cell]));
    }
  }
  return sum;
}

// The parity of the number of pairs of tiles that are out of order. No move changes it.
int parity(const Board& board) {
  int inversions = 0;
  for (int cell = 0; cell < kCells; ++cell) {
    for (int later = cell + 1; later < kCells; ++later) {
      if (board[later] != kGap && board[later] < board[cell]) {
        ++inversions;
      }
    }
  }
  return inversions % 2;
}

int fewest_moves(const Board& start, const Board& goal) {
  if (parity(start) != parity(goal)) {
    return -1;
  }
  std::set<Board> expanded;
  std::priority_queue<Node> open;
  open.push({estimate(start, goal), 0, start});
  // Equal parity means that the goal can be reached, so the queue never runs empty.
  while (open.top().board != goal) {
    const Node node = open.top();
    open.pop();
    if (!expanded.insert(node.board).second) {
      continue;
    }
    const int gap = find_cell(node.board, kGap);
    for (int cell = 0; cell < kCells; ++cell) {
      if (cells_apart(cell, gap) == 1) {
        Board next = node.board;
        std::swap(next[cell], next[gap]);
        open.push({node.moves + 1 + estimate(next, goal), node.moves + 1, next});
      }
    }
  }
  return open.top().moves;
}

bool read_board(Board& board) {
  for (int& tile : board) {
    if (std::scanf("%d", &tile) != 1) {
      return false;
    }
  }
  return true;
}

}  // namespace

int main() {
  int cases = 0;
  if (std::scanf("%d", &cases) != 1) {
    return 1;
  }
  for (int index = 0; index < cases; ++index) {
    Board start{};
    Board goal{};
    if (!read_board(start) || !read_board(goal)) {
      return 1;
    }
    std::printf("%d\n", fewest_moves(start, goal));
  }
}
