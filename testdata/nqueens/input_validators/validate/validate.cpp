// Up to 10,000 lines with N from 1 to 10, then a line with 0.
#include "validator.hpp"

int main() {
  authoring::Validator input;
  for (int queries = 1; input.integer("N", 0, 10) != 0; ++queries) {
    input.require(queries <= 10'000, "more than 10000 queries");
    input.newline();
  }
  input.newline();
  return input.finish();
}
