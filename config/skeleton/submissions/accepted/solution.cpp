#include <iostream>

int main() {
  int size = 0;
  std::cin >> size;
  long long sum = 0;
  for (long long number = 0; std::cin >> number;) sum += number;
  std::cout << sum << '\n';
}
