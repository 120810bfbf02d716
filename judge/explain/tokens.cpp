#include "judge/explain/tokens.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "judge/model/text.hpp"

namespace gavel {
namespace {

constexpr auto kLongSymbols = std::to_array<std::string_view>(
    {"<<=", ">>=", "<=>", "...", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "++", "--",
     "+=",  "-=",  "*=",  "/=",  "%=", "&=", "|=", "^=", "->", "::", ":=", "//", "**"});

bool in_word(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_' || letter == '$' ||
         (letter & 0x80) != 0;
}

std::size_t length_through(std::string_view text, std::string_view end, std::size_t from) {
  const std::size_t at = text.find(end, from);
  return at == std::string_view::npos ? text.size() : at + end.size();
}

std::size_t comment_length(std::string_view text, bool python, bool pascal) {
  if (text.starts_with(python ? "#" : "//")) return std::min(text.find('\n'), text.size());
  if (pascal && text.starts_with("{")) return length_through(text, "}", 1);
  if (python || !text.starts_with(pascal ? "(*" : "/*")) return 0;
  return length_through(text, pascal ? "*)" : "*/", 2);
}

// One that is not closed ends with its line.
std::size_t text_length(std::string_view text, bool pascal) {
  if (!pascal && (text.starts_with(R"(""")") || text.starts_with("'''"))) {
    return length_through(text, text.substr(0, 3), 3);
  }
  std::size_t at = 1;
  while (at < text.size() && text[at] != text[0] && text[at] != '\n')
    at += text[at] == '\\' && !pascal ? 2U : 1U;
  return std::min(at + (at < text.size() && text[at] == text[0] ? 1 : 0), text.size());
}

// C++'s R"tag(...)tag"; 0 for anything else.
std::size_t raw_text_length(std::string_view text) {
  if (!text.starts_with("R\"")) return 0;
  const std::size_t open = text.substr(0, 19).find('(');
  if (open == std::string_view::npos) return 0;
  return length_through(text, ")" + std::string(text.substr(2, open - 2)) + '"', open);
}

std::size_t number_length(std::string_view text) {
  const bool hexadecimal = text.starts_with("0x") || text.starts_with("0X");
  std::size_t at = 1;
  for (; at < text.size(); ++at) {
    const bool exponent_sign =
        (text[at] == '+' || text[at] == '-') && (text[at - 1] | 0x20) == 'e' && !hexadecimal;
    const bool joins =
        (text[at] == '.' || text[at] == '\'') && at + 1 < text.size() && in_word(text[at + 1]);
    if (!in_word(text[at]) && !exponent_sign && !joins) break;
  }
  return at;
}

Token first_token(std::string_view text, bool cpp, bool pascal) {
  if (const std::size_t raw = cpp ? raw_text_length(text) : 0) {
    return {TokenKind::text, text.substr(0, raw)};
  }
  if (std::isdigit(static_cast<unsigned char>(text[0])) != 0) {
    return {TokenKind::number, text.substr(0, number_length(text))};
  }
  if (in_word(text[0]))
    return {TokenKind::word, {text.begin(), std::ranges::find_if_not(text, in_word)}};
  if (text[0] == '"' || text[0] == '\'')
    return {TokenKind::text, text.substr(0, text_length(text, pascal))};
  const auto* const symbol = std::ranges::find_if(
      kLongSymbols, [&](std::string_view each) { return text.starts_with(each); });
  return {TokenKind::symbol, text.substr(0, symbol == kLongSymbols.end() ? 1 : symbol->size())};
}

}  // namespace

std::vector<Token> tokens_of(std::string_view source, const std::string& language) {
  const bool python = language.starts_with("py");
  const bool pascal = language == "pascal";
  const bool cpp = language.starts_with("cpp");
  std::vector<Token> tokens;
  int line = 1;
  bool in_directive = false;
  for (std::string_view rest = without_byte_order_mark(source); !rest.empty();) {
    std::size_t length = comment_length(rest, python, pascal);
    if (rest.starts_with("\\\n") || rest.starts_with("\\\r\n")) {
      length = rest.find('\n') + 1;
    } else if (std::isspace(static_cast<unsigned char>(rest[0])) != 0) {
      length = 1;
      in_directive = in_directive && rest[0] != '\n';
    } else if (length == 0) {
      Token& token = tokens.emplace_back(first_token(rest, cpp, pascal));
      in_directive = in_directive || (token.text == "#" && !pascal);
      token.line = line;
      token.in_directive = in_directive;
      length = token.text.size();
    }
    line += static_cast<int>(std::ranges::count(rest.substr(0, length), '\n'));
    rest.remove_prefix(length);
  }
  return tokens;
}

}  // namespace gavel
