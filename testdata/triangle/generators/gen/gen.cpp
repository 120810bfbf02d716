// SIZE is the number of rows. Kinds:
//   random   values up to SIZE^2, which is the full range at the largest size
//   wide     values over the full range
//   binary   zeros and ones: many best paths
//   zeros    defeats a memo in which 0 stands for "not computed yet"
//   largest  every value is 1,000,000
//   left     the only best path is the left edge
//   right    the only best path is the right edge
//   trap     values grow to the left, but a prize lies at the right of the last row
#include <cstdio>
#include <string_view>
#include <vector>

#include "generator.hpp"

namespace {

constexpr int kMaxValue = 1'000'000;

// Rows and positions count from 0 here.
int value_at(const authoring::Request& request, int row, int position, authoring::Random& random) {
  const std::string_view kind = request.kind;
  if (kind == "random") {
    return random.between(0, request.size * request.size);
  }
  if (kind == "wide") {
    return random.between(0, kMaxValue);
  }
  if (kind == "binary") {
    return random.between(0, 1);
  }
  if (kind == "zeros") {
    return 0;
  }
  if (kind == "largest") {
    return kMaxValue;
  }
  if (kind == "trap") {
    // The prize outweighs all else, and only paths that hug the right edge reach it.
    if (row == request.size - 1 && position == row - row / 10) {
      return kMaxValue;
    }
    return random.between(0, 9) + 90 * (row - position) / (row + 1) + (position < row ? 10 : 0);
  }
  const bool is_on_edge = position == (kind == "left" ? 0 : row);
  return is_on_edge ? random.between(50, 99) : random.between(0, 49);
}

}  // namespace

int main(int argc, char** argv) {
  const authoring::Request request = authoring::parse_request(
      argc, argv, "random wide binary zeros largest left right trap", 1000);
  authoring::Random random(request.seed);
  std::printf("%d\n", request.size);
  for (int row = 0; row < request.size; ++row) {
    std::vector<int> values(row + 1);
    for (int position = 0; position <= row; ++position) {
      values[position] = value_at(request, row, position, random);
    }
    authoring::print_line(values);
  }
}
