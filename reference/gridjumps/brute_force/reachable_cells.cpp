// The slow solver: keeps the set of all cells on which the player can stand. It gives up, with exit
// status 1, above 20 choices. Time: O(L * Q^2 log Q) for L steps and Q choices. Space: O(L + Q^2).
#include <algorithm>
#include <iostream>
#include <set>
#include <string>
#include <utility>

namespace {

constexpr int kMaxChoices = 20;

using Cells = std::set<std::pair<int, int>>;

Cells take_step(const Cells& cells, char step) {
  Cells next;
  for (const auto& [row, column] : cells) {
    if (step == 'E' || step == '?') {
      next.emplace(row, column + 1);
    }
    if (step == 'W' || step == '?') {
      next.emplace(row, column - 1);
    }
    if (step == 'S' || step == '?') {
      next.emplace(row + 1, column);
    }
    if (step == 'N' || step == '?') {
      next.emplace(row - 1, column);
    }
  }
  return next;
}

int closest_to_border(int size, const std::string& steps) {
  const int middle = (size + 1) / 2;
  Cells cells = {{middle, middle}};
  int closest = middle - 1;
  for (const char step : steps) {
    if (closest == 0) {
      break;
    }
    cells = take_step(cells, step);
    for (const auto& [row, column] : cells) {
      closest = std::min({closest, row - 1, size - row, column - 1, size - column});
    }
  }
  return closest;
}

}  // namespace

int main() {
  int cases = 0;
  std::cin >> cases;
  for (int number = 1; number <= cases; ++number) {
    int size = 0;
    std::string steps;
    std::cin >> size >> steps;
    if (std::count(steps.begin(), steps.end(), '?') > kMaxChoices) {
      return 1;
    }
    std::cout << "Case #" << number << ": " << closest_to_border(size, steps) << '\n';
  }
}
