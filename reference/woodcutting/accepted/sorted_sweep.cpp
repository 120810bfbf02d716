// An independent solver with no search. While the saw cuts just the k tallest trees, it yields
// their sum minus k * H, which can be solved for H. Time: O(N log N). Space: O(N).
#include <algorithm>
#include <cstddef>
#include <functional>
#include <iostream>
#include <vector>

namespace {

long long highest_saw(std::vector<int>& heights, long long needed) {
  std::sort(heights.begin(), heights.end(), std::greater<>());
  heights.push_back(0);  // The ground.
  long long sum = 0;
  for (std::size_t next = 1; next < heights.size(); ++next) {
    const auto cut = static_cast<long long>(next);
    sum += heights[next - 1];
    if (sum - cut * heights[next] >= needed) {
      return (sum - needed) / cut;
    }
  }
  return 0;
}

}  // namespace

int main() {
  int trees = 0;
  long long needed = 0;
  while (std::cin >> trees >> needed) {
    std::vector<int> heights(trees);
    for (int& height : heights) {
      std::cin >> height;
    }
    std::cout << highest_saw(heights, needed) << '\n';
  }
}
