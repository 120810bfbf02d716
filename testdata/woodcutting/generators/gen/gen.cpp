// SIZE is the number of trees in the whole input. Kinds with one case:
//   random    heights up to about SIZE^2, which is the full range from 31,623 trees on
//   low       heights up to 9
//   largest   every tree has the greatest height, and M is the greatest too
// Kinds with many cases of up to ten trees:
//   tiny      heights up to 20
//   exact     heights up to 100; some saw height yields M exactly, or one less or more
//   tall      heights and M over the full range: the answer is far from both ends
//   overflow  tall trees and M near its limit: a 32-bit sum wraps even if the loop stops at M
#include <algorithm>
#include <cstdio>
#include <string_view>
#include <vector>

#include "generator.hpp"

namespace {

constexpr int kMaxHeight = 999'999'999;
constexpr int kMaxNeeded = 2'000'000'000;

long long wood_above(const std::vector<int>& heights, int saw) {
  long long wood = 0;
  for (const int height : heights) {
    wood += std::max(0, height - saw);
  }
  return wood;
}

std::vector<int> draw_heights(std::string_view kind, int trees, authoring::Random& random) {
  const int shortest = kind == "largest" ? kMaxHeight : kind == "overflow" ? 800'000'000 : 1;
  int tallest = kMaxHeight;
  if (kind == "random") {
    tallest = static_cast<int>(std::min<long long>(1LL * trees * trees + 5, kMaxHeight));
  } else if (kind == "low") {
    tallest = 9;
  } else if (kind == "tiny") {
    tallest = 20;
  } else if (kind == "exact") {
    tallest = 100;
  }
  std::vector<int> heights(trees);
  for (int& height : heights) {
    height = random.between(shortest, tallest);
  }
  if (trees == 1) {
    heights[0] = std::max(heights[0], 2);  // The sum must exceed M, which is at least 1.
  }
  return heights;
}

int draw_needed(std::string_view kind, const std::vector<int>& heights, authoring::Random& random) {
  const int most = static_cast<int>(std::min<long long>(wood_above(heights, 0) - 1, kMaxNeeded));
  if (kind == "largest") {
    return most;
  }
  if (kind == "overflow") {
    return random.near(most);
  }
  if (kind == "exact") {
    const int saw = random.between(0, *std::max_element(heights.begin(), heights.end()));
    const int offset = random.between(-1, 1);
    return static_cast<int>(std::clamp<long long>(wood_above(heights, saw) + offset, 1, most));
  }
  return random.between(1, most);
}

}  // namespace

int main(int argc, char** argv) {
  const authoring::Request request = authoring::parse_request(
      argc, argv, "random low largest tiny exact tall overflow", 1'000'000);
  const std::string_view kind = request.kind;
  authoring::Random random(request.seed);
  const bool is_one_case = kind == "random" || kind == "low" || kind == "largest";
  for (int left = request.size; left > 0;) {
    const int trees = is_one_case ? left : random.between(1, std::min(left, 10));
    const std::vector<int> heights = draw_heights(kind, trees, random);
    std::printf("%d %d\n", trees, draw_needed(kind, heights, random));
    authoring::print_line(heights);
    left -= trees;
  }
}
