#include "judge/web/input.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/json/parse.hpp>
#include <boost/url/parse.hpp>
#include <charconv>
#include <cmath>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel {
namespace {

namespace json = boost::json;

// A query has only texts.
std::optional<double> number_in(const json::value& value) {
  if (value.is_number()) return value.to_number<double>();
  if (!value.is_string()) return std::nullopt;
  const json::string& text = value.get_string();
  double number = 0;
  const auto [stop, error] = std::from_chars(text.begin(), text.end(), number);
  return error == std::errc() && stop == text.end() ? std::optional(number) : std::nullopt;
}

Fields object_in(const json::value& value, const std::string& name,
                 const std::vector<std::string>& known) {
  if (!value.is_object()) {
    throw Error(fmt::format("`{}` takes objects with the fields {}", name, joined(known)));
  }
  Fields fields(value.get_object());
  fields.allow(known);
  return fields;
}

}  // namespace

Fields Fields::from_json(const std::string& body) {
  if (body.empty()) return {};
  boost::system::error_code error;
  json::value value = json::parse(without_byte_order_mark(body), error);
  if (error) throw Error("the body is not valid JSON in UTF-8: " + error.message());
  if (!value.is_object()) throw Error("the body must be a JSON object");
  return Fields(std::move(value.get_object()));
}

void Fields::allow(const std::vector<std::string>& known) const {
  for (const auto& field : values_) {
    if (std::ranges::count(known, std::string(field.key())) > 0) continue;
    throw Error(fmt::format("unknown field `{}`; known here: {}", excerpt(field.key(), 40),
                            known.empty() ? "none" : joined(known)));
  }
}

const json::value* Fields::find(const std::string& name) const {
  const json::value* value = values_.if_contains(name);
  return value == nullptr || value->is_null() ? nullptr : value;
}

std::optional<std::string> Fields::text(const std::string& name) const {
  const json::value* value = find(name);
  if (value == nullptr) return std::nullopt;
  if (!value->is_string()) throw Error(fmt::format("`{}` must be a string", excerpt(name, 40)));
  return std::string(value->get_string());
}

std::string Fields::required(const std::string& name) const {
  auto given = text(name);
  if (!given) throw Error(fmt::format("`{}` is missing", name));
  return *std::move(given);
}

std::optional<std::int64_t> Fields::number(const std::string& name, std::int64_t least,
                                           std::int64_t most) const {
  const json::value* value = find(name);
  if (value == nullptr) return std::nullopt;
  const auto given = number_in(*value);
  if (!given || *given != std::floor(*given) || *given < static_cast<double>(least) ||
      *given > static_cast<double>(most)) {
    throw Error(fmt::format("`{}` must be a whole number from {} to {}", name, least, most));
  }
  return static_cast<std::int64_t>(*given);
}

std::optional<double> Fields::real(const std::string& name, double least, double most) const {
  const json::value* value = find(name);
  if (value == nullptr) return std::nullopt;
  const auto given = number_in(*value);
  if (given >= least && given <= most) return given;
  throw Error(fmt::format("`{}` must be a number from {} to {}", name, least, most));
}

std::optional<bool> Fields::flag(const std::string& name) const {
  const json::value* value = find(name);
  if (value == nullptr) return std::nullopt;
  if (value->is_bool()) return value->get_bool();
  if (*value != "true" && *value != "false") throw Error("`" + name + "` must be true or false");
  return *value == "true";
}

std::optional<std::vector<std::string>> Fields::texts(const std::string& name) const {
  const json::value* value = find(name);
  if (value == nullptr) return std::nullopt;
  if (!value->is_array() || !std::ranges::all_of(value->get_array(), &json::value::is_string)) {
    throw Error(fmt::format("`{}` must be a list of strings", name));
  }
  std::vector<std::string> found;
  for (const json::value& item : value->get_array()) found.emplace_back(item.get_string());
  return found;
}

Fields Fields::part(const std::string& name, const std::vector<std::string>& known) const {
  const json::value* value = find(name);
  return value == nullptr ? Fields() : object_in(*value, name, known);
}

std::optional<std::vector<Fields>> Fields::rows(const std::string& name,
                                                const std::vector<std::string>& known,
                                                std::size_t most) const {
  const json::value* value = find(name);
  if (value == nullptr) return std::nullopt;
  if (!value->is_array() || value->get_array().size() > most) {
    throw Error(fmt::format("`{}` must be a list of at most {}", name, most));
  }
  std::vector<Fields> found;
  for (const json::value& item : value->get_array()) found.push_back(object_in(item, name, known));
  return found;
}

std::map<std::string, std::string> Fields::all_texts() const {
  std::map<std::string, std::string> found;
  for (const auto& field : values_) {
    if (const auto given = text(field.key())) found[field.key()] = *given;
  }
  return found;
}

Target::Target(const std::string& target) {
  // Browsers send a query's spaces as +, and leave these as they are.
  std::string strict;
  bool in_query = false;
  for (const char letter : target) {
    in_query = in_query || letter == '?';
    const bool loose = std::string_view("[]{}|^`\\").find(letter) != std::string_view::npos;
    strict += letter == '+' && in_query ? "%20"
              : loose                   ? fmt::format("%{:02X}", static_cast<int>(letter))
                                        : std::string(1, letter);
  }
  const auto url = boost::urls::parse_origin_form(strict);
  if (!url) throw Error("the address is not valid; percent-encode what is not ASCII");
  for (const auto& segment : url->segments()) {
    if (!segment.empty()) path.push_back(segment);
  }
  for (const auto& parameter : url->encoded_params()) {
    const std::string name = parameter.key.decode();
    if (!parameter.value.empty() &&
        !query.emplace(printable(name), printable(parameter.value.decode())).second) {
      throw Error("`" + excerpt(name, 40) + "` is given twice");
    }
  }
}

}  // namespace gavel
