// Cuts HTML into text and tags, in linear time.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace gavel::markup {

struct Tag {
  std::string name;  // in lower case
  bool closes = false;
  bool closes_itself = false;
  // Only those that html.cpp reads, with their character references as they were written.
  std::map<std::string, std::string_view> attributes;
};

// These remove what they read from the front of `html`.
std::string_view take_text(std::string_view& html);
// For where take_text stopped. Gives nothing for a comment, a declaration or an unfinished tag.
std::optional<Tag> take_tag(std::string_view& html);
// Up to the end tag of an element whose content is not HTML, such as a script.
void skip_content(std::string_view& html, const std::string& name);

}  // namespace gavel::markup
