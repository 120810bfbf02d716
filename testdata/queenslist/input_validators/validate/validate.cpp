// One line with N from 1 to 9.
#include "validator.hpp"

int main() {
  authoring::Validator input;
  input.integer("N", 1, 9);
  input.newline();
  return input.finish();
}
