#include "judge/explain/tokens.hpp"

#include <gtest/gtest.h>

namespace gavel::testing {
namespace {

std::string spaced(std::string_view source, const std::string& language) {
  std::string text;
  for (const Token& token : tokens_of(source, language)) text += std::string(token.text) + "|";
  return text;
}

TEST(Tokens, EachLanguageHasItsComments) {
  EXPECT_EQ(spaced("a/*x*/<<=b//y\nc/*", "cpp"), "a|<<=|b|c|");
  EXPECT_EQ(spaced("a//b#y\n'''x\n'y'''", "python"), "a|//|b|'''x\n'y'''|");
  EXPECT_EQ(spaced("a{x}:=(*y*)'\\';", "pascal"), "a|:=|'\\'|;|");
}

TEST(Tokens, LiteralsAreWhole) {
  EXPECT_EQ(spaced("1'000LL+1.5e-3-0XE+1", "cpp"), "1'000LL|+|1.5e-3|-|0XE|+|1|");
  EXPECT_EQ(spaced("\"a\\\"//\" R\"x(\")\")x\" \"open\nb", "cpp"),
            "\"a\\\"//\"|R\"x(\")\")x\"|\"open|b|");
}

TEST(Tokens, KnowTheirLinesAndDirectives) {
  const std::vector<Token> tokens = tokens_of("\xEF\xBB\xBF#define A \\\r\n 1\n/*\n*/ 总数", "c");
  ASSERT_EQ(tokens.size(), 5);
  EXPECT_EQ(tokens[3].line, 2);
  EXPECT_TRUE(tokens[3].in_directive);
  EXPECT_EQ(tokens[4].line, 4);
  EXPECT_EQ(tokens[4].kind, TokenKind::word);
  EXPECT_FALSE(tokens[4].in_directive);
}

}  // namespace
}  // namespace gavel::testing
