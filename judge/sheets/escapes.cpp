#include "judge/sheets/escapes.hpp"

#include <fmt/core.h>

#include <boost/locale/utf.hpp>
#include <charconv>
#include <iterator>
#include <optional>

namespace gavel::sheets {
namespace {

namespace utf = boost::locale::utf;

constexpr std::size_t kEscapeSize = std::string_view("_xHHHH_").size();
constexpr utf::code_point kReplacement = 0xFFFD;

bool starts_formula(char letter) {
  return std::string_view("=+-@\t\r").find(letter) != std::string_view::npos;
}

bool has_guard(std::string_view text) {
  const std::size_t at = text.find_first_not_of('\'');
  if (at == 0 || at == std::string_view::npos) return false;
  return starts_formula(text[at]) || (text[at] >= '0' && text[at] <= '9');
}

// The code of the _xHHHH that starts the text.
std::optional<utf::code_point> escape_at(std::string_view text) {
  if (text.size() < kEscapeSize - 1 || !text.starts_with("_x")) return std::nullopt;
  utf::code_point code = 0;
  const char* end = text.data() + kEscapeSize - 1;
  if (std::from_chars(text.data() + 2, end, code, 16).ptr != end) return std::nullopt;
  return code;
}

void append(std::string& text, utf::code_point code) {
  utf::utf_traits<char>::encode(utf::is_valid_codepoint(code) ? code : kReplacement,
                                std::back_inserter(text));
}

}  // namespace

std::string guarded(std::string_view text) {
  const bool needed = !text.empty() && (starts_formula(text[0]) || has_guard(text));
  return (needed ? "'" : "") + std::string(text);
}

std::string_view unguarded(std::string_view text) {
  if (text.starts_with("=\"") && text.find('"', 2) == text.size() - 1) {
    return text.substr(2, text.size() - 3);
  }
  return text.substr(has_guard(text) ? 1 : 0);
}

std::string xlsx_escaped(std::string_view text) {
  std::string result;
  for (const char* at = text.begin(); at != text.end();) {
    // Even without its closing underscore, which the next escape could supply.
    const bool like_escape = escape_at({at, text.end()}).has_value();
    const utf::code_point code = utf::utf_traits<char>::decode(at, text.end());
    if (like_escape || (code < 0x20 && code != '\n' && code != '\t') || code == 0xFFFE ||
        code == 0xFFFF) {
      result += fmt::format("_x{:04X}_", code);
    } else {
      append(result, code);
    }
  }
  return result;
}

std::string xlsx_unescaped(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const auto code = escape_at(text);
    if (code && text.substr(kEscapeSize - 1).starts_with('_')) {
      append(result, *code);
      text.remove_prefix(kEscapeSize);
    } else {
      result += text[0];
      text.remove_prefix(1);
    }
  }
  return result;
}

}  // namespace gavel::sheets
