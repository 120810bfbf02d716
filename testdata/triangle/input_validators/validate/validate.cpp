// N from 1 to 1000, then N rows; row i has i values from 0 to 1,000,000.
#include "validator.hpp"

int main() {
  authoring::Validator input;
  const long long rows = input.integer("N", 1, 1000);
  input.newline();
  for (int row = 1; row <= rows; ++row) {
    for (int position = 1; position <= row; ++position) {
      if (position > 1) {
        input.space();
      }
      input.integer("a value", 0, 1'000'000);
    }
    input.newline();
  }
  return input.finish();
}
