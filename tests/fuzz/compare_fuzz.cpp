// Input: a line of arguments, an answer, `@@`, and an output.

#include <vector>

#include "judge/compare/compare.hpp"
#include "judge/model/problem.hpp"
#include "judge/model/text.hpp"
#include "tests/fuzz/fuzz.hpp"

void gavel::testing::fuzz(std::string_view input) {
  const std::vector<std::string> arguments = split(take_until(input, "\n"));
  // Copies of the exact size, so that reading past either end is seen.
  const std::string_view first = take_until(input, "@@");
  const std::vector<char> answer(first.begin(), first.end());
  const std::vector<char> output(input.begin(), input.end());
  const auto verdict = [&](CompareMode mode, const std::vector<char>& given) {
    return compare({answer.data(), answer.size()}, {given.data(), given.size()},
                   Comparison(mode, arguments))
        .verdict;
  };
  using enum CompareMode;
  for (const CompareMode mode : {icpc, tokens, lines, exact}) {
    insist(verdict(mode, answer) == Verdict::AC);
    verdict(mode, output);
  }
  if (!arguments.empty()) return;
  const std::string_view spaces = " \t\r\n\f\v";
  const bool same_words = split(first, spaces) == split(input, spaces);
  insist((verdict(tokens, output) == Verdict::AC) == same_words);
}
