// The slow solver: breadth-first search, with no estimate and no parity test.
// Time: O(S) expected for S <= 9!/2 boards. Space: O(S).
#include <cstddef>
#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>
#include <utility>

namespace {

std::string read_board() {
  std::string board(9, ' ');
  for (char& tile : board) {
    std::cin >> tile;
  }
  return board;
}

int fewest_moves(const std::string& start, const std::string& goal) {
  std::unordered_map<std::string, int> moves_to = {{start, 0}};
  std::queue<std::string> waiting;
  for (waiting.push(start); !waiting.empty(); waiting.pop()) {
    const std::string board = waiting.front();
    const int moves = moves_to[board];
    if (board == goal) {
      return moves;
    }
    const std::size_t gap = board.find('0');
    const auto slide = [&](std::size_t cell) {
      std::string next = board;
      std::swap(next[gap], next[cell]);
      if (moves_to.try_emplace(next, moves + 1).second) {
        waiting.push(next);
      }
    };
    if (gap >= 3) {
      slide(gap - 3);
    }
    if (gap < 6) {
      slide(gap + 3);
    }
    if (gap % 3 != 0) {
      slide(gap - 1);
    }
    if (gap % 3 != 2) {
      slide(gap + 1);
    }
  }
  return -1;
}

}  // namespace

int main() {
  int cases = 0;
  std::cin >> cases;
  for (int index = 0; index < cases; ++index) {
    const std::string start = read_board();
    const std::string goal = read_board();
    std::cout << fewest_moves(start, goal) << '\n';
  }
}
