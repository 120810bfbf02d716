// Checked access to what a request carries. A mistake throws an Error that names it.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace gavel {

// Named texts: a query, or a JSON object's fields.
class Fields {
 public:
  Fields() = default;
  static Fields from_json(const std::string& body);

  void add(const std::string& name, std::string value);
  void allow(const std::vector<std::string>& known) const;
  std::optional<std::string> text(const std::string& name) const;
  std::optional<std::int64_t> number(const std::string& name, std::int64_t least,
                                     std::int64_t most) const;
  const std::map<std::string, std::string>& all() const { return values_; }
  bool flag(const std::string& name) const;

 private:
  std::map<std::string, std::string> values_;
};

struct Target {
  explicit Target(const std::string& target);

  std::vector<std::string> path;
  Fields query;
};

}  // namespace gavel
