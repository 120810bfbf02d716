// Checked access to what a request carries. A mistake throws an Error that names it.
#pragma once

#include <boost/json/value.hpp>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace gavel {

inline constexpr std::int64_t kLargestId = std::int64_t{1} << 53;

// A query, or a JSON object. A null counts as missing.
class Fields {
 public:
  Fields() = default;
  explicit Fields(boost::json::object values) : values_(std::move(values)) {}
  static Fields from_json(const std::string& body);

  void allow(const std::vector<std::string>& known) const;
  const boost::json::object& all() const { return values_; }

  std::optional<std::string> text(const std::string& name) const;
  std::string text_or_empty(const std::string& name) const { return text(name).value_or(""); }
  std::string required(const std::string& name) const;
  std::optional<std::int64_t> number(const std::string& name, std::int64_t least = 1,
                                     std::int64_t most = kLargestId) const;
  std::optional<double> real(const std::string& name, double least, double most) const;
  std::optional<bool> flag(const std::string& name) const;

  std::optional<std::vector<std::string>> texts(const std::string& name) const;
  // An object, or a list of at most `most` objects, with only these fields.
  Fields part(const std::string& name, const std::vector<std::string>& known) const;
  std::optional<std::vector<Fields>> rows(const std::string& name,
                                          const std::vector<std::string>& known,
                                          std::size_t most = 100) const;
  // Every field, each a text.
  std::map<std::string, std::string> all_texts() const;

 private:
  const boost::json::value* find(const std::string& name) const;

  boost::json::object values_;
};

struct Target {
  explicit Target(const std::string& target);

  std::vector<std::string> path;
  boost::json::object query;  // without what is empty, as a form's unused fields are
};

}  // namespace gavel
