// T from 1 to 10, then for each case an empty line and two boards with each digit 0 to 8 once.
#include <array>

#include "validator.hpp"

namespace {

void read_board(authoring::Validator& input) {
  std::array<bool, 9> seen{};
  for (int cell = 0; cell < 9; ++cell) {
    const long long tile = input.integer("a tile", 0, 8);
    input.require(!seen[tile], "a digit occurs twice on one board");
    seen[tile] = true;
    if (cell % 3 == 2) {
      input.newline();
    } else {
      input.space();
    }
  }
}

}  // namespace

int main() {
  authoring::Validator input;
  const long long cases = input.integer("T", 1, 10);
  input.newline();
  for (int index = 0; index < cases; ++index) {
    input.newline();
    read_board(input);
    read_board(input);
  }
  return input.finish();
}
