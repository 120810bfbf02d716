#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "judge/base/files.hpp"

namespace YAML {
class Node;
}

namespace gavel {

inline constexpr Bytes kLargestYaml = MiB(4);

// A place in a YAML file. Reading it as the wrong type throws an Error with the file and line.
class Yaml {
 public:
  Yaml() = default;
  // Messages call the file `name`.
  static Yaml parse(std::string_view saved, const std::string& name);

  // False for a missing key and for an empty value.
  explicit operator bool() const;
  bool is_map() const;
  bool is_list() const;
  bool is_text() const;

  Yaml operator[](const std::string& key) const;
  bool has(const std::string& key) const;
  std::vector<std::pair<std::string, Yaml>> entries() const;
  std::vector<Yaml> items() const;
  void allow_keys(const std::vector<std::string>& known) const;

  std::string text() const;
  std::vector<std::string> texts() const;  // a single value counts as a list of one
  bool boolean() const;
  std::int64_t integer(std::int64_t least, std::int64_t most) const;
  double number(double least, double most) const;
  // The position of the text among `choices`.
  std::size_t choice(const std::vector<std::string>& choices) const;

  std::string dump() const;

  // "file:line"
  std::string where() const;
  [[noreturn]] void fail(const std::string& message) const;

 private:
  Yaml child(const YAML::Node& node, std::string key, int line) const;
  [[noreturn]] void expected(const std::string& what) const;

  std::shared_ptr<const YAML::Node> node_;
  std::string file_;
  std::string key_;
  int line_ = 1;
};

}  // namespace gavel
