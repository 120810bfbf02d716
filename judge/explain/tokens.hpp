// A source as tokens, without its comments. It takes any bytes, and need not compile.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gavel {

enum class TokenKind { word, number, text, symbol };

struct Token {
  TokenKind kind = TokenKind::symbol;
  std::string_view text;      // within the source
  int line = 0;               // from 1
  bool in_directive = false;  // of C's preprocessor
};

// `language` is an id. Python and Pascal have comments of their own, and any other has C's.
std::vector<Token> tokens_of(std::string_view source, const std::string& language);

}  // namespace gavel
