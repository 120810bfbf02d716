#include "judge/model/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/locale/utf.hpp>

#include "judge/model/error.hpp"

namespace gavel {

std::string printable(std::string_view raw) {
  namespace utf = boost::locale::utf;
  std::string text;
  text.reserve(raw.size());
  for (const char* at = raw.begin(); at != raw.end();) {
    const char* next = at;
    const utf::code_point code = utf::utf_traits<char>::decode(next, raw.end());
    const bool control = (code < 0x20 && code != '\n' && code != '\t') ||
                         (code >= 0x7F && code < 0xA0) || code == 0xFEFF;
    if (control || code == utf::illegal || code == utf::incomplete) {
      text += fmt::format("\\x{:02X}", static_cast<unsigned char>(*at++));
    } else {
      text.append(at, next);
      at = next;
    }
  }
  return text;
}

bool is_utf8(std::string_view raw) {
  namespace utf = boost::locale::utf;
  for (const char* at = raw.begin(); at != raw.end();) {
    const utf::code_point code = utf::utf_traits<char>::decode(at, raw.end());
    if (code == 0 || code == utf::illegal || code == utf::incomplete) return false;
  }
  return true;
}

std::string excerpt(std::string_view text, std::size_t limit) {
  if (text.size() <= limit) return std::string(text);
  for (int step = 0; step < 3 && limit > 0 && (text[limit] & 0xC0) == 0x80; ++step) --limit;
  return std::string(text.substr(0, limit)) + "...";
}

std::string lowered(std::string_view text) {
  std::string result(text);
  for (char& letter : result) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return result;
}

std::string_view trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(" \t\r\n") - first + 1);
}

std::string_view without_byte_order_mark(std::string_view text) {
  return text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

std::vector<std::string> split(std::string_view text, std::string_view separators) {
  std::vector<std::string> pieces;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
    if (end > start) pieces.emplace_back(text.substr(start, end - start));
    start = end + 1;
  }
  return pieces;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::string joined(const std::vector<std::string>& items, std::string_view separator) {
  std::string text;
  for (const std::string& item : items) {
    if (&item != items.data()) text += separator;
    text += item;
  }
  return text;
}

std::size_t choice_among(std::span<const std::string_view> choices, std::string_view word,
                         std::string_view kind) {
  const auto found = std::ranges::find(choices, word);
  if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
  throw Error(fmt::format("unknown {} `{}`; choose from {}", kind, excerpt(word, 40),
                          joined({choices.begin(), choices.end()})));
}

std::string checked_line(std::string_view text, std::string_view what, std::size_t longest) {
  std::string line(trimmed(text));
  if (line.size() > longest || printable(line) != line || line.find('\n') != std::string::npos) {
    throw Error(fmt::format("`{}` must be one line of at most {} bytes", what, longest));
  }
  return line;
}

std::string readable(std::string_view raw) {
  return printable(replaced(without_byte_order_mark(raw), "\r\n", "\n"));
}

std::string in_words(Bytes size) {
  if (size < KiB(1)) return fmt::format("{} bytes", size.count);
  if (size < MiB(1)) return fmt::format("{} KiB", size.kib());
  const std::string mib = fmt::format("{:.1f}", static_cast<double>(size.kib()) / 1024);
  return replaced(mib + " MiB", ".0 ", " ");
}

std::string in_words(Duration time) {
  if (time < std::chrono::seconds(1)) return fmt::format("{} ms", milliseconds(time));
  return fmt::format("{:.4g} s", seconds(time));
}

}  // namespace gavel
