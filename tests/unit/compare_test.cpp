#include "judge/compare/compare.hpp"

#include <fmt/core.h>
#include <rapidcheck.h>

#include <random>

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
    EXPECT_EQ(within("1e9", "2.5\n", output + std::string("\n")), WA) << output;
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

// Long enough for whole blocks of lines to be skipped, with at most one line spoilt.
TEST(Compare, FindsTheOneWrongLineAmongOtherLineEnds) {
  for (unsigned seed = 0; seed < 100; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937_64 random(seed);
    const Arguments ends = {"\n", "\r\n", " \n", " \r\n", "\r\r\n", "\t \n"};
    const std::size_t kinds = 2 + random() % 5;
    const std::size_t range = std::size_t{10} << random() % 30;
    const std::size_t spoilt = 1 + random() % 2500;
    const Arguments spoilings = {"1 23", "1 24", "1  23", "1\r23", "123", "1 2\r3"};
    const std::string& wrong = spoilings[random() % spoilings.size()];
    std::string answer;
    std::string output;
    for (std::size_t line = 1; line <= spoilt || answer.size() < 35'000; ++line) {
      const std::string text = random() % 20 == 0 ? "" : std::to_string(random() % range);
      answer += (line == spoilt ? "1 23" : text) + ends[random() % kinds];
      output += (line == spoilt ? wrong : text) + ends[random() % kinds];
    }
    const bool same_tokens = split(wrong) == split("1 23");
    const Outcome tokens = icpc(answer, output);
    const Outcome lines = compare(answer, output, Comparison(CompareMode::lines));
    ASSERT_EQ(tokens.verdict, same_tokens ? AC : WA);
    ASSERT_EQ(lines.verdict, wrong == "1 23" ? AC : same_tokens ? PE : WA);
    for (const Outcome& outcome : {tokens, lines}) {
      ASSERT_TRUE(outcome.verdict == AC ||
                  outcome.message.starts_with(fmt::format("line {}:", spoilt)));
    }
    ASSERT_EQ(by(CompareMode::exact, answer, output), same_tokens ? PE : WA);
  }
}

TEST(Compare, RunsOfDecimalsAgreeWithWholeNumberArithmetic) {
  EXPECT_TRUE(rc::check([] {
    std::mt19937_64 random(*rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()));
    const auto below = [&](std::int64_t end) {
      return static_cast<std::int64_t>(random() >> 1) % end;
    };
    const std::size_t decimals = random() % 19;
    const auto text = [&](std::int64_t units) {
      std::string digits = fmt::format("{:0{}}", std::abs(units), decimals + 1);
      digits.insert(digits.size() - decimals, ".");
      return (units < 0 ? "-" : "") + digits + std::string(random() % 3, '0');
    };
    const std::int64_t tolerance = below(1000);
    const std::int64_t range = std::int64_t{1} << below(63);
    std::string answer;
    std::string output;
    std::string message;
    for (int line = 1; line <= 30; ++line) {
      const std::int64_t units = below(range) - range / 2;
      const std::int64_t error = line % 10 == 0 ? tolerance - 1 + below(3) : below(tolerance + 1);
      const std::string expected = text(units);
      const std::string got = text(below(2) == 0 ? units + error : units - error);
      answer += expected + "\n";
      output += got + (below(2) == 0 ? "\n" : " \r\n");
      if (message.empty() && std::abs(error) > tolerance) {
        message = fmt::format("line {}: expected {}, got {}", line, expected, got);
      }
    }
    RC_ASSERT(icpc(answer, output, {"float_absolute_tolerance", text(tolerance)}).message ==
              message);
  }));
}

}  // namespace
}  // namespace gavel::testing
