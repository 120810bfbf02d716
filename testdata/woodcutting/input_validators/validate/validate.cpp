// One or more cases: N and M, then N heights whose sum exceeds M. At most 1,000,000 trees in all.
#include "validator.hpp"

int main() {
  constexpr long long kMaxTrees = 1'000'000;
  authoring::Validator input;
  long long all_trees = 0;
  do {
    const long long trees = input.integer("N", 1, kMaxTrees);
    all_trees += trees;
    input.require(all_trees <= kMaxTrees, "more than 1000000 trees in all");
    input.space();
    const long long needed = input.integer("M", 1, 2'000'000'000);
    input.newline();
    long long sum = 0;
    for (int tree = 0; tree < trees; ++tree) {
      if (tree > 0) {
        input.space();
      }
      sum += input.integer("a height", 1, 999'999'999);
    }
    input.require(sum > needed, "the sum of the heights must exceed M");
    input.newline();
  } while (!input.at_end());
  return input.finish();
}
