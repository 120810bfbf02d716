#include "judge/markup/escape.hpp"

#include <algorithm>
#include <boost/locale/utf.hpp>
#include <vector>

namespace gavel::markup {
namespace {

namespace utf = boost::locale::utf;

bool is_allowed(utf::code_point code) {
  const bool control =
      (code < 0x20 && code != '\n' && code != '\t') || (code >= 0x7F && code < 0xA0);
  const bool noncharacter = (code >= 0xFDD0 && code <= 0xFDEF) || (code & 0xFFFE) == 0xFFFE;
  return !control && !noncharacter && code <= 0x10FFFF;
}

struct Pair {
  std::string_view open;
  std::string_view close;
  bool display;
};

// The longest first.
std::vector<Pair> pairs_of(Delimiters delimiters) {
  std::vector<Pair> pairs{{"$$$$$$", "$$$$$$", true}, {"$$$", "$$$", false}};
  if (delimiters == Delimiters::polygon) return pairs;
  pairs.insert(
      pairs.end(),
      {{"$$", "$$", true}, {"$", "$", false}, {"\\[", "\\]", true}, {"\\(", "\\)", false}});
  return pairs;
}

// Passes over what a backslash escapes.
std::size_t find_close(std::string_view text, std::size_t at, std::string_view close) {
  while (at < text.size() && !text.substr(at).starts_with(close)) at += text[at] == '\\' ? 2U : 1U;
  return at;
}

}  // namespace

std::string escaped(std::string_view text) {
  std::string html;
  html.reserve(text.size());
  for (const char* at = text.begin(); at != text.end();) {
    const char* next = at;
    const utf::code_point code = utf::utf_traits<char>::decode(next, text.end());
    if (code == utf::illegal || code == utf::incomplete) next = at + 1;
    switch (code) {
      case '&':
        html += "&amp;";
        break;
      case '<':
        html += "&lt;";
        break;
      case '>':
        html += "&gt;";
        break;
      case '"':
        html += "&quot;";
        break;
      case '\r':
        break;
      default:
        html += is_allowed(code) ? std::string_view(at, next) : "\xEF\xBF\xBD";
    }
    at = next;
  }
  return html;
}

std::string escaped_with_math(std::string_view text, Delimiters delimiters) {
  if (delimiters == Delimiters::none) return escaped(text);
  std::vector<Pair> pairs = pairs_of(delimiters);
  std::string html;
  for (std::size_t at = text.find_first_of("$\\"); at < text.size();
       at = text.find_first_of("$\\")) {
    html += escaped(text.substr(0, at));
    text.remove_prefix(at);
    const auto pair =
        std::ranges::find_if(pairs, [&](const Pair& each) { return text.starts_with(each.open); });
    if (pair == pairs.end()) {
      if (delimiters == Delimiters::mathjax && text.starts_with("\\$")) text.remove_prefix(1);
      html += text[0];
      text.remove_prefix(1);
      continue;
    }
    const std::size_t start = pair->open.size();
    const std::size_t end = find_close(text, start, pair->close);
    if (end >= text.size()) {
      pairs.erase(pair);  // no later one is closed either
      continue;
    }
    const std::string_view rest = text.substr(end + pair->close.size());
    const bool price = pair->open == "$" && !rest.empty() && rest[0] >= '0' && rest[0] <= '9';
    if (price || end == start) {
      html += pair->open;
      text.remove_prefix(start);
      continue;
    }
    html += pair->display ? "<span class=\"math display\">" : "<span class=\"math\">";
    html += escaped(text.substr(start, end - start)) + "</span>";
    text = rest;
  }
  return html + escaped(text);
}

}  // namespace gavel::markup
