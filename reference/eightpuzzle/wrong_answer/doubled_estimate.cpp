// Mistake: doubles the estimate to make the search faster. An estimate that overshoots lets A*
// reach the goal by a longer route first.
#include <cstdlib>
#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <utility>

struct Node {
  int bound;
  int moves;
  std::string board;
  bool operator<(const Node& other) const { return bound > other.bound; }
};

std::string read_board() {
  std::string board(9, ' ');
  for (char& tile : board) {
    std::cin >> tile;
  }
  return board;
}

int cells_apart(int from, int to) {
  return std::abs(from / 3 - to / 3) + std::abs(from % 3 - to % 3);
}

int estimate(const std::string& board, const std::string& goal) {
  int sum = 0;
  for (int cell = 0; cell < 9; ++cell) {
    if (board[cell] != '0') {
      sum += cells_apart(cell, static_cast<int>(goal.find(board[cell])));
    }
  }
  return 2 * sum;
}

int parity(const std::string& board) {
  int inversions = 0;
  for (int cell = 0; cell < 9; ++cell) {
    for (int later = cell + 1; later < 9; ++later) {
      inversions += board[later] != '0' && board[later] < board[cell];
    }
  }
  return inversions % 2;
}

int fewest_moves(const std::string& start, const std::string& goal) {
  if (parity(start) != parity(goal)) {
    return -1;
  }
  std::set<std::string> expanded;
  std::priority_queue<Node> open;
  open.push({estimate(start, goal), 0, start});
  while (open.top().board != goal) {
    const Node node = open.top();
    open.pop();
    if (!expanded.insert(node.board).second) {
      continue;
    }
    const int gap = static_cast<int>(node.board.find('0'));
    for (int cell = 0; cell < 9; ++cell) {
      if (cells_apart(cell, gap) == 1) {
        std::string next = node.board;
        std::swap(next[cell], next[gap]);
        open.push({node.moves + 1 + estimate(next, goal), node.moves + 1, next});
      }
    }
  }
  return open.top().moves;
}

int main() {
  int cases = 0;
  std::cin >> cases;
  while (cases-- > 0) {
    const std::string start = read_board();
    const std::string goal = read_board();
    std::cout << fewest_moves(start, goal) << '\n';
  }
}
