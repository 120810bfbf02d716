#include <algorithm>
#include <iostream>
#include <vector>

long long woodAt(const std::vector<int>& heights, int blade) {
  long long total = 0;
  for (int h : heights) {
    total += std::max(0, h - blade);
  }
  return total;
}

// Invariant: good gives enough wood, bad does not.
int highestBlade(const std::vector<int>& heights, long long needed) {
  int good = 0;
  int bad = *std::max_element(heights.begin(), heights.end());
  while (bad - good > 1) {
    int middle = good + (bad - good) / 2;
    if (woodAt(heights, middle) >= needed) {
      good = middle;
    } else {
      bad = middle;
    }
  }
  return good;
}

int main() {
  std::ios_base::sync_with_stdio(false);
  int count;
  long long needed;
  while (std::cin >> count >> needed) {
    std::vector<int> heights(count);
    for (int& h : heights) {
      std::cin >> h;
    }
    std::cout << highestBlade(heights, needed) << '\n';
  }
}
