#include "judge/compare/compare.hpp"

#include <fmt/core.h>
#include <rapidcheck.h>

#include "tests/support/assertions.hpp"

namespace gavel::testing {
namespace {

using enum Verdict;
using Arguments = std::vector<std::string>;

Outcome icpc(std::string_view answer, std::string_view output, const Arguments& arguments = {}) {
  return compare(answer, output, Comparison(CompareMode::icpc, arguments));
}

Verdict within(const std::string& tolerance, std::string_view answer, std::string_view output) {
  return icpc(answer, output, {"float_absolute_tolerance", tolerance}).verdict;
}

Verdict by(CompareMode mode, std::string_view answer, std::string_view output) {
  return compare(answer, output, Comparison(mode)).verdict;
}

TEST(Compare, IcpcIgnoresSpacingAndCase) {
  EXPECT_EQ(icpc("Yes 1\n2\n", " yES\t1 \r\n\f\v2").verdict, AC);
  EXPECT_EQ(icpc("", "\n\n").verdict, AC);
  EXPECT_EQ(icpc("1", "1.0").verdict, WA);
  EXPECT_EQ(icpc("Yes", "yes", {"case_sensitive"}).verdict, WA);
  EXPECT_EQ(icpc("1 2\n", "1  2\n", {"space_change_sensitive"}).verdict, WA);
  EXPECT_EQ(icpc("1 2\n", "1 2", {"space_change_sensitive"}).verdict, WA);
}

TEST(Compare, NamesTheFirstDifference) {
  EXPECT_EQ(icpc("15\n36\n", "15\n35\n").message, "line 2: expected 36, got 35");
  EXPECT_EQ(icpc("15\n36\n", "15\n").message, "line 2: expected 36, got the end of the output");
  EXPECT_EQ(icpc("15\n", "15\n\n7").message, "line 3: expected the end of the output, got 7");
  const std::string same(500, '9');
  EXPECT_EQ(icpc(same + "1", same + "2").message,
            "line 1: expected ...99999999991, got ...99999999992");
}

TEST(Compare, OnlyDecimalNumbersAreWithinATolerance) {
  for (const char* output : {"nan", "inf", "2.5x", "0x2.8p0", "2.5e", ".", "-", "2,5", "+-2.5"}) {
    EXPECT_EQ(within("1e9", "2.5", output), WA) << output;
  }
  for (const char* output : {"2.5", "+2.50", "25e-1", ".25E+1", "25.e-1", "002.5"}) {
    EXPECT_EQ(within("0", "2.5", output), AC) << output;
  }
}

TEST(Compare, AnErrorOfExactlyTheTolerancePasses) {
  EXPECT_EQ(within("0.001", "0.3", "0.301"), AC);
  EXPECT_EQ(within("0.001", "0.3", "0.3011"), WA);
  EXPECT_EQ(within("0.001", "0.3", "0.30100000000000000000000001"), WA);
  EXPECT_EQ(icpc("-200", "-202", {"float_relative_tolerance", "0.01"}).verdict, AC);
  EXPECT_EQ(icpc("-200", "-202.01", {"float_relative_tolerance", "0.01"}).verdict, WA);
  EXPECT_EQ(icpc("0", "0.01", {"float_tolerance", "0.01"}).verdict, AC);
}

TEST(Compare, NumbersBeyondADoubleAreComparedRightly) {
  const std::string digits(180, '7');
  EXPECT_EQ(within("1e-6", digits, digits), AC);
  EXPECT_EQ(within("1e-6", digits, digits + ".0"), AC);
  EXPECT_EQ(within("1e-6", "1000000000000000000", "1000000000000000001"), WA);
  EXPECT_EQ(within("1e-6", "1e400", "10e399"), AC);
  EXPECT_EQ(within("1e-6", "1", "1e99999999999999999999999"), WA);
  EXPECT_EQ(within("1e-6", "0", "1e-99999999999999999999999"), AC);
  EXPECT_EQ(within("1e-6", "0", "0e99999999999999999999999"), AC);
  EXPECT_EQ(within("1e-6", "1", std::string(3'000'000, '9')), WA);
}

TEST(Compare, LinesForgiveLineEndsAndTrailingBlanksOnly) {
  EXPECT_EQ(by(CompareMode::lines, "a b\nc\n", "a b \t\r\nc\r\n\n\n"), AC);
  EXPECT_EQ(by(CompareMode::lines, "a b\nc\n", "a  b\nc\n"), PE);
  EXPECT_EQ(by(CompareMode::lines, "a b\nc\n", "a b\n\nc\n"), PE);
  EXPECT_EQ(by(CompareMode::lines, "a b\nc\n", "a  b\nC\n"), WA);
  EXPECT_EQ(by(CompareMode::tokens, "a b\nc\n", "a b c"), AC);
  EXPECT_EQ(by(CompareMode::tokens, "a", "A"), WA);
  EXPECT_EQ(by(CompareMode::exact, "a\n", "a\n"), AC);
  EXPECT_EQ(by(CompareMode::exact, "a\n", "a"), PE);
}

TEST(Compare, RefusesWrongArguments) {
  const auto refused = [](const Arguments& given) { return refusal([&] { icpc("", "", given); }); };
  EXPECT_THAT(refused({"float_tolerence", "1"}), HasSubstr("float_tolerence"));
  EXPECT_THAT(refused({"float_tolerance"}), HasSubstr("followed by a number"));
  EXPECT_THAT(refused({"float_tolerance", "1", "float_relative_tolerance", "1"}),
              HasSubstr("already set"));
}

// Two texts that share a long stretch, as outputs do.
std::pair<std::string, std::string> similar_texts() {
  const auto piece = rc::gen::resize(
      4, rc::gen::container<std::string>(rc::gen::elementOf(std::string("ab  \n\r"))));
  std::string shared;
  for (int word = *rc::gen::inRange(0, 1500); word > 0; --word)
    shared += word % 7 != 0 ? "ab " : "\n";
  const std::string start = *piece;
  const std::string end = *piece;
  return {start + shared + *piece + end,
          (*rc::gen::element(0, 1) != 0 ? start : *piece) + shared + *piece + end};
}

std::vector<std::string> plain_lines(std::string text) {
  std::vector<std::string> lines;
  for (text += '\n'; !text.empty(); text.erase(0, text.find('\n') + 1)) {
    const std::string line = text.substr(0, text.find('\n'));
    lines.push_back(line.substr(0, line.find_last_not_of(" \r") + 1));
  }
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

TEST(Compare, AgreesWithThePlainDefinitions) {
  EXPECT_TRUE(rc::check([] {
    const auto [answer, output] = similar_texts();
    const Verdict layout = split(answer) == split(output) ? PE : WA;
    RC_ASSERT((icpc(answer, output).verdict == AC) == (layout == PE));
    RC_ASSERT((icpc(answer, output, {"space_change_sensitive"}).verdict == AC) ==
              (answer == output));
    RC_ASSERT(by(CompareMode::exact, answer, output) == (answer == output ? AC : layout));
    RC_ASSERT(by(CompareMode::lines, answer, output) ==
              (plain_lines(answer) == plain_lines(output) ? AC : layout));
  }));
}

TEST(Compare, ToleranceAgreesWithWholeNumberArithmetic) {
  EXPECT_TRUE(rc::check([] {
    const auto answer =
        *rc::gen::inRange<std::int64_t>(-1'000'000'000'000'000'000, 1'000'000'000'000'000'000);
    const auto tolerance = *rc::gen::inRange<std::int64_t>(0, 100'000);
    const std::int64_t error = (tolerance + *rc::gen::element(-1, 0, 1)) * *rc::gen::element(-1, 1);
    const int scale = *rc::gen::inRange(0, 30);
    const auto text = [&](std::int64_t units) { return fmt::format("{}e-{}", units, scale); };
    RC_ASSERT((within(text(tolerance), text(answer), text(answer + error)) == AC) ==
              (std::abs(error) <= tolerance));
  }));
}

}  // namespace
}  // namespace gavel::testing
