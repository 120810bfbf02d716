#include "judge/markup/tags.hpp"

#include <algorithm>
#include <array>

#include "judge/model/text.hpp"

namespace gavel::markup {
namespace {

constexpr std::string_view kSpace = " \t\r\n\f";
constexpr auto kAttributes =
    std::to_array<std::string_view>({"align", "alt", "class", "colspan", "href", "rowspan", "src",
                                     "start", "style", "title", "type", "width"});

std::string_view take(std::string_view& html, std::size_t count) {
  const std::string_view front = html.substr(0, count);
  html.remove_prefix(front.size());
  return front;
}

void skip_past(std::string_view& html, std::string_view end) {
  take(html, html.find(end));
  take(html, end.size());
}

bool is_letter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

std::string_view take_value(std::string_view& html) {
  take(html, html.find_first_not_of(kSpace));
  if (!html.starts_with('=')) return {};
  take(html, html.find_first_not_of(kSpace, 1));
  if (!html.starts_with('"') && !html.starts_with('\'')) {
    return take(html, html.find_first_of(" \t\r\n\f>"));
  }
  const std::string_view quote = take(html, 1);
  const std::string_view value = take(html, html.find(quote));
  take(html, 1);
  return value;
}

}  // namespace

std::string_view take_text(std::string_view& html) {
  std::size_t at = html.find('<');
  for (; at < html.size(); at = html.find('<', at + 1)) {
    const char next = at + 1 < html.size() ? html[at + 1] : ' ';
    if (is_letter(next) || next == '/' || next == '!' || next == '?') break;
  }
  return take(html, at);
}

std::optional<Tag> take_tag(std::string_view& html) {
  const bool comment = html.starts_with("<!--");
  Tag tag{.closes = html.starts_with("</")};
  take(html, tag.closes ? 2 : 1);
  if (html.empty() || !is_letter(html[0])) {
    skip_past(html, comment ? "-->" : ">");
    return std::nullopt;
  }
  tag.name = lowered(take(html, html.find_first_of(" \t\r\n\f/>")));
  while (true) {
    tag.closes_itself = take(html, html.find_first_not_of(" \t\r\n\f/")).ends_with('/');
    if (html.empty()) return std::nullopt;
    if (html.starts_with('>')) break;
    const std::string name = lowered(take(html, html.find_first_of(" \t\r\n\f/>=", 1)));
    const std::string_view value = take_value(html);
    if (std::ranges::count(kAttributes, name) > 0) tag.attributes.emplace(name, value);
  }
  take(html, 1);
  return tag;
}

void skip_content(std::string_view& html, const std::string& name) {
  std::size_t at = html.find("</");
  while (at < html.size() && lowered(html.substr(at + 2, name.size())) != name) {
    at = html.find("</", at + 2);
  }
  take(html, at);
}

}  // namespace gavel::markup
