// Mistake: tries all four directions for each '?', which makes up to 4^1000 walks.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>

std::string steps;
int farthest;

void walk(std::size_t index, int x, int y) {
  farthest = std::max({farthest, std::abs(x), std::abs(y)});
  for (; index < steps.size() && steps[index] != '?'; ++index) {
    x += (steps[index] == 'E') - (steps[index] == 'W');
    y += (steps[index] == 'N') - (steps[index] == 'S');
    farthest = std::max({farthest, std::abs(x), std::abs(y)});
  }
  if (index < steps.size()) {
    walk(index + 1, x + 1, y);
    walk(index + 1, x - 1, y);
    walk(index + 1, x, y + 1);
    walk(index + 1, x, y - 1);
  }
}

int main() {
  int cases = 0;
  std::cin >> cases;
  for (int number = 1; number <= cases; ++number) {
    int n = 0;
    std::cin >> n >> steps;
    farthest = 0;
    walk(0, 0, 0);
    std::cout << "Case #" << number << ": " << std::max(0, n / 2 - farthest) << '\n';
  }
}
