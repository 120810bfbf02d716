#include <array>
#include <iostream>
#include <queue>
#include <unordered_set>
#include <utility>
#include <vector>

using Board = std::array<int, 9>;

// The cells next to each cell.
const std::vector<std::vector<int>> neighbours = {
    {1, 3}, {0, 2, 4}, {1, 5}, {0, 4, 6}, {1, 3, 5, 7}, {2, 4, 8}, {3, 7}, {4, 6, 8}, {5, 7}};

struct Node {
  Board board;
  int gap;
  int moves;
};

int encode(const Board& board) {
  int key = 0;
  for (int tile : board) {
    key = key * 10 + tile;
  }
  return key;
}

int fewestMoves(const Board& start, const Board& goal) {
  Node first{start, 0, 0};
  for (int cell = 0; cell < 9; ++cell) {
    if (start[cell] == 0) {
      first.gap = cell;
    }
  }
  std::unordered_set<int> visited{encode(start)};
  std::queue<Node> frontier;
  frontier.push(first);
  while (!frontier.empty()) {
    const Node current = frontier.front();
    frontier.pop();
    if (current.board == goal) {
      return current.moves;
    }
    for (int cell : neighbours[current.gap]) {
      Node next{current.board, cell, current.moves + 1};
      std::swap(next.board[cell], next.board[current.gap]);
      if (visited.insert(encode(next.board)).second) {
        frontier.push(next);
      }
    }
  }
  return -1;
}

int main() {
  int cases = 0;
  std::cin >> cases;
  for (int c = 0; c < cases; ++c) {
    Board start, goal;
    for (int& tile : start) std::cin >> tile;
    for (int& tile : goal) std::cin >> tile;
    std::cout << fewestMoves(start, goal) << '\n';
  }
}
