// T from 1 to 100, then for each case an odd n up to 9999 and 1 to 1000 steps.
#include "validator.hpp"

int main() {
  authoring::Validator input;
  const long long cases = input.integer("T", 1, 100);
  input.newline();
  for (int index = 0; index < cases; ++index) {
    input.require(input.integer("n", 1, 9999) % 2 == 1, "n must be odd");
    input.newline();
    input.word("the steps", "EWSN?", 1000);
    input.newline();
  }
  return input.finish();
}
