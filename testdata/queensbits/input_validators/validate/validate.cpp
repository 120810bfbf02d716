// One line with N from 1 to 15.
#include "validator.hpp"

int main() {
  authoring::Validator input;
  input.integer("N", 1, 15);
  input.newline();
  return input.finish();
}
