// Mistake: measures the distance only after the last step. The player may have been closer before.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>

int main() {
  int cases = 0;
  std::cin >> cases;
  for (int number = 1; number <= cases; ++number) {
    int n = 0;
    std::string steps;
    std::cin >> n >> steps;
    int x = 0, y = 0, choices = 0;
    for (const char step : steps) {
      x += (step == 'E') - (step == 'W');
      y += (step == 'N') - (step == 'S');
      choices += step == '?';
    }
    const int farthest = std::max(std::abs(x), std::abs(y)) + choices;
    std::cout << "Case #" << number << ": " << std::max(0, n / 2 - farthest) << '\n';
  }
}
