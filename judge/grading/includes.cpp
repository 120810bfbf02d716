#include "judge/grading/includes.hpp"

#include <algorithm>
#include <optional>

#include "judge/model/text.hpp"

namespace gavel {
namespace {

void skip(std::string_view& text, std::string_view letters) {
  text.remove_prefix(std::min(text.find_first_not_of(letters), text.size()));
}

bool take(std::string_view& text, std::string_view word) {
  if (!text.starts_with(word)) return false;
  text.remove_prefix(word.size());
  return true;
}

// A backslash at the end of a line joins it to the next, and so moves where a comment ends.
bool joins_lines(std::string_view comment) {
  for (std::size_t at = comment.find('\\'); at != std::string_view::npos;
       at = comment.find('\\', at + 1)) {
    const std::size_t next = comment.find_first_not_of(std::string_view(" \t\f\v\0", 5), at + 1);
    if (next == std::string_view::npos || comment[next] == '\r' || comment[next] == '\n') {
      return true;
    }
  }
  return false;
}

// Moves to the end of its name.
std::optional<std::string_view> take_include(std::string_view& source) {
  for (skip(source, " \t\r\n"); source.starts_with('/'); skip(source, " \t\r\n")) {
    std::size_t end = std::string_view::npos;
    if (source.starts_with("//")) end = source.find_first_of("\r\n");
    if (source.starts_with("/*")) end = source.find("*/", 2);
    if (end == std::string_view::npos || joins_lines(source.substr(0, end))) return std::nullopt;
    source.remove_prefix(source[1] == '*' ? end + 2 : end);
  }
  for (const std::string_view word : {"#", "include", "<"}) {
    if (!take(source, word)) return std::nullopt;
    if (word != "<") skip(source, " \t");
  }
  const std::size_t end = source.find_first_of(">\r\n");
  if (end == std::string_view::npos || source[end] != '>') return std::nullopt;
  const std::string_view name = source.substr(0, end);
  source.remove_prefix(end + 1);
  return name;
}

}  // namespace

std::vector<std::string> leading_includes(std::string_view source) {
  source = without_byte_order_mark(source);
  std::vector<std::string> names;
  while (const auto name = take_include(source)) {
    names.emplace_back(*name);
    // After anything else on this line, a # would not start a directive.
    skip(source, " \t");
    if (!source.starts_with('\r') && !source.starts_with('\n') && !source.starts_with("//")) break;
  }
  return names;
}

}  // namespace gavel
