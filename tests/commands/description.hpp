// Reads openapi.yaml, and compares JSON with the part of JSON Schema that it uses.
#pragma once

#include <algorithm>
#include <boost/json/serialize.hpp>
#include <map>
#include <string>

#include "judge/base/embedded.hpp"
#include "judge/base/yaml.hpp"
#include "tests/commands/visitor.hpp"

namespace gavel::testing {

class Description {
 public:
  Description() {
    for (const auto& [path, item] : root_["paths"].entries()) {
      for (auto [method, operation] : item.entries()) {
        for (char& letter : method) letter = static_cast<char>(std::toupper(letter));
        operations_[method + " " + path] = operation;
      }
    }
  }

  // By names such as "GET /courses/{course}".
  const std::map<std::string, Yaml>& operations() const { return operations_; }

  // What a $ref names, or else the node itself.
  Yaml follow(const Yaml& node) const {
    if (!node.has("$ref")) return node;
    const Words steps = split(node["$ref"].text(), "#/");
    const Yaml found = root_[steps.at(0)][steps.at(1)][steps.at(2)];
    if (!found) node.fail("this refers to nothing");
    return found;
  }

  std::map<std::string, Yaml> properties(const Yaml& schema) const {
    std::map<std::string, Yaml> found;
    for (const Yaml& part : each(schema, "properties")) {
      for (const auto& entry : part.entries()) found.insert(entry);
    }
    return found;
  }

  // How an answer differs from what is said of the route.
  Words faults(const std::string& route, const Answer& answer) const {
    const Yaml responses = operations_.at(route)["responses"];
    std::string status = std::to_string(answer.status);
    if (!responses.has(status) && answer.status / 100 == 4) status = "4XX";
    if (!responses.has(status)) return {"the status " + status + " is not described"};
    const Yaml content = follow(responses[status])["content"];
    const std::string type = answer.header("Content-Type");
    if (!content.has(type) && !content.has("*/*")) return {type + " is not described"};
    Words found;
    if (type == "application/json") compare(content[type]["schema"], answer.json(), "", found);
    return found;
  }

  void compare(const Yaml& schema, const boost::json::value& value, const std::string& place,
               Words& faults) const {
    for (const Yaml& type : each(schema, "type")) {
      const Words types = type.texts();
      if (std::ranges::none_of(types, [&](const auto& one) { return has_type(value, one); })) {
        faults.push_back(place + " is not of type " + joined(types, " or "));
        return;
      }
    }
    for (const Yaml& choices : each(schema, "enum")) {
      if (std::ranges::count(choices.texts(), std::string(value.as_string())) == 0) {
        faults.push_back(place + " cannot be " + serialize(value));
      }
    }
    if (value.is_object()) compare_fields(schema, value.get_object(), place, faults);
    if (!value.is_array()) return;
    const Yaml items = each(schema, "items").at(0);
    for (const auto& item : value.get_array()) compare(items, item, place + "[]", faults);
  }

 private:
  // A keyword's values in the schema and in those that it is made of.
  std::vector<Yaml> each(const Yaml& node, const std::string& keyword) const {
    const Yaml schema = follow(node);
    std::vector<Yaml> found;
    if (schema.has(keyword)) found.push_back(schema[keyword]);
    if (!schema.has("allOf")) return found;
    for (const Yaml& part : schema["allOf"].items()) {
      std::ranges::copy(each(part, keyword), std::back_inserter(found));
    }
    return found;
  }

  static bool has_type(const boost::json::value& value, const std::string& type) {
    if (value.is_number()) return type == "number" || (type == "integer" && !value.is_double());
    return type == (value.is_bool() ? "boolean" : std::string(to_string(value.kind())));
  }

  void compare_fields(const Yaml& schema, const boost::json::object& fields,
                      const std::string& place, Words& faults) const {
    for (const Yaml& required : each(schema, "required")) {
      for (const std::string& key : required.texts()) {
        if (!fields.contains(key)) faults.push_back(place + "." + key + " is missing");
      }
    }
    const std::map<std::string, Yaml> known = properties(schema);
    const std::vector<Yaml> others = each(schema, "additionalProperties");
    for (const auto& field : fields) {
      const std::string key(field.key());
      if (known.contains(key)) {
        compare(known.at(key), field.value(), place + "." + key, faults);
      } else if (others.empty()) {
        faults.push_back(place + "." + key + " is not described");
      } else if (others[0].is_map()) {
        compare(others[0], field.value(), place + "." + key, faults);
      }
    }
  }

  Yaml root_ = Yaml::parse(embedded_file("judge/web/openapi.yaml"), "openapi.yaml");
  std::map<std::string, Yaml> operations_;
};

}  // namespace gavel::testing
