// Mistake: lowers the saw from the top one step at a time, up to a billion times a case.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);
  int n = 0;
  long long needed = 0;
  while (std::cin >> n >> needed) {
    std::vector<int> heights(n);
    for (int& height : heights) {
      std::cin >> height;
    }
    int saw = *std::max_element(heights.begin(), heights.end());
    long long wood = 0;
    while (wood < needed) {
      --saw;
      wood = 0;
      for (const int height : heights) {
        wood += std::max(0, height - saw);
      }
    }
    std::cout << saw << '\n';
  }
}
