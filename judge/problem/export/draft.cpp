#include "judge/problem/export/draft.hpp"

#include <fmt/core.h>

#include <boost/json/serialize.hpp>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel {
namespace {

namespace json = boost::json;

// JSON's texts and lists are YAML too.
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
      text += " " +
              (value.is_double() ? fmt::format("{}", value.get_double()) : json::serialize(value)) +
              "\n";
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
