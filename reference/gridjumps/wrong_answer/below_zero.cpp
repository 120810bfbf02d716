// Mistake: keeps counting past the border, so the distance can come out negative.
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
    int x = 0, y = 0, choices = 0, farthest = 0;
    for (const char step : steps) {
      x += (step == 'E') - (step == 'W');
      y += (step == 'N') - (step == 'S');
      choices += step == '?';
      farthest = std::max(farthest, std::max(std::abs(x), std::abs(y)) + choices);
    }
    std::cout << "Case #" << number << ": " << n / 2 - farthest << '\n';
  }
}
