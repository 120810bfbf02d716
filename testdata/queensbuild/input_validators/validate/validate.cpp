// One line with N from 1 to 200,000.
#include "validator.hpp"

int main() {
  authoring::Validator input;
  input.integer("N", 1, 200'000);
  input.newline();
  return input.finish();
}
