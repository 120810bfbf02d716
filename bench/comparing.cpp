// Comparing large outputs, against `cmp`.

#include <fmt/core.h>

#include <random>

#include "bench/table.hpp"
#include "judge/compare/compare.hpp"
#include "judge/model/problem.hpp"
#include "judge/model/text.hpp"
#include "tests/support/process.hpp"

namespace gavel::testing {
namespace {

constexpr std::size_t kSize = 50'000'000;
constexpr int kRounds = 7;

void print_comparison(const std::string& work, const std::string& goal, std::string_view answer,
                      std::string_view output, const Words& arguments = {}) {
  const TempFolder scratch;
  const fs::path& folder = scratch.path();
  write_file(folder / "answer", answer);
  write_file(folder / "output", output);
  // `cmp` would stop at the first difference, so it gets a copy.
  write_file(folder / "copy", answer);
  const Comparison how(CompareMode::icpc, arguments);
  const Work bare = [&] {
    require(execute({"cmp", folder / "answer", folder / "copy"}).code == 0, "cmp");
  };
  const Work gavel = [&] {
    const Mapping expected(folder / "answer");
    const Mapping given(folder / "output");
    require(compare(expected.text(), given.text(), how).verdict == Verdict::AC, work);
  };
  print_row(work, take_turns({.bare = bare, .gavel = gavel}, kRounds), goal);
}

}  // namespace

void print_comparison_rows() {
  std::seed_seq seed{1};
  std::mt19937 chance(seed);
  std::string answer;
  while (answer.size() < kSize) answer += fmt::format("{}\n", chance() % 1'000'000'000);
  print_comparison("Comparing 50 MB of integers, equal", "2x", answer, answer);
  print_comparison("The same, with CRLF", "2x", answer, replaced(answer, "\n", "\r\n"));

  answer.clear();
  std::string output;
  std::uniform_real_distribution<double> values(0, 1000);
  while (answer.size() < kSize) {
    const double value = values(chance);
    answer += fmt::format("{:.9f}\n", value);
    output += fmt::format("{:.9f}\n", value + 1e-7);
  }
  print_comparison("Comparing 50 MB of floats that all differ within 1e-6", "10x", answer, output,
                   {"float_tolerance", "1e-6"});
}

}  // namespace gavel::testing
