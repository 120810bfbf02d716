#include "judge/web/input.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/json/parse.hpp>
#include <boost/url/parse.hpp>
#include <charconv>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel {

Fields Fields::from_json(const std::string& body) {
  boost::system::error_code error;
  const boost::json::value value = boost::json::parse(without_byte_order_mark(body), error);
  if (error) throw Error("the body is not valid JSON in UTF-8: " + error.message());
  if (!value.is_object()) throw Error("the body must be a JSON object");
  Fields fields;
  for (const auto& field : value.get_object()) {
    const std::string name(field.key());
    if (!field.value().is_string()) throw Error("`" + excerpt(name, 40) + "` must be a string");
    fields.add(name, std::string(field.value().get_string()));
  }
  return fields;
}

void Fields::add(const std::string& name, std::string value) {
  if (!values_.emplace(name, std::move(value)).second) {
    throw Error("`" + excerpt(name, 40) + "` is given twice");
  }
}

void Fields::allow(const std::vector<std::string>& known) const {
  for (const auto& [name, value] : values_) {
    if (std::ranges::count(known, name) > 0) continue;
    throw Error(fmt::format("unknown field `{}`; known here: {}", excerpt(name, 40),
                            known.empty() ? "none" : joined(known)));
  }
}

std::optional<std::string> Fields::text(const std::string& name) const {
  const auto found = values_.find(name);
  return found == values_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::int64_t> Fields::number(const std::string& name, std::int64_t least,
                                           std::int64_t most) const {
  const auto given = text(name);
  if (!given) return std::nullopt;
  std::int64_t value = 0;
  const char* end = given->data() + given->size();
  const auto [stop, error] = std::from_chars(given->data(), end, value);
  if (error != std::errc() || stop != end || value < least || value > most) {
    throw Error(fmt::format("`{}` must be a whole number from {} to {}", name, least, most));
  }
  return value;
}

bool Fields::flag(const std::string& name) const {
  const std::string given = text(name).value_or("false");
  if (given != "true" && given != "false") throw Error("`" + name + "` must be true or false");
  return given == "true";
}

Target::Target(const std::string& target) {
  const auto url = boost::urls::parse_origin_form(target);
  if (!url) throw Error("the address is not valid; percent-encode what is not ASCII");
  for (const auto& segment : url->segments()) path.push_back(segment);
  for (const auto& parameter : url->params()) query.add(parameter.key, parameter.value);
}

}  // namespace gavel
