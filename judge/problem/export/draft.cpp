#include "judge/problem/export/draft.hpp"

#include <fmt/core.h>

#include <boost/json/serialize.hpp>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel {
namespace {

namespace json = boost::json;

// JSON's texts are YAML too.
std::string yaml_of(const json::value& value) {
  if (value.is_double()) return fmt::format("{}", value.get_double());
  if (!value.is_array()) return json::serialize(value);
  std::vector<std::string> items;
  for (const json::value& item : value.get_array()) items.push_back(yaml_of(item));
  return "[" + joined(items) + "]";
}

std::string yaml_of(const json::object& content, const std::string& margin) {
  std::string text;
  for (const auto& entry : content) {
    const json::value& value = entry.value();
    const std::string key(entry.key());
    text +=
        margin + (plain_name(key) == key && key != "no" ? key : json::serialize(entry.key())) + ":";
    if (value.is_object() && !value.get_object().empty()) {
      text += "\n" + yaml_of(value.get_object(), margin + "  ");
    } else {
      text += " " + yaml_of(value) + "\n";
    }
  }
  return text;
}

}  // namespace

void Draft::add_yaml(const std::string& path, const json::object& content,
                     const std::string& more) {
  files[path] = store.put(content.empty() ? "{}\n" : yaml_of(content, "") + more);
}

void Draft::refuse(const std::string& what) const {
  throw Error(
      fmt::format("{}: ICPC 2025-09 cannot express {}; nothing was written", package.name, what));
}

std::string plain_name(const std::string& name) {
  std::string plain;
  for (const char letter : name) {
    const bool inner = !plain.empty() && (letter == '.' || letter == '-');
    if (std::isalnum(static_cast<unsigned char>(letter)) != 0 || inner) {
      plain += letter;
    } else if (letter == '_' || !plain.ends_with('_')) {
      plain += '_';
    }
  }
  return plain;
}

json::array list_of(const std::vector<std::string>& texts) {
  json::array list;
  for (const std::string& text : texts) list.emplace_back(printable(text));
  return list;
}

}  // namespace gavel
