#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/yaml.hpp"

namespace gavel {

// Plain advice for common compile errors; see config/hints.yaml.
class Hints {
 public:
  // The built-in ones.
  Hints();
  // These are tried before those already known.
  void add(const Yaml& rules);

  // `file` is what the log calls `source`.
  std::vector<std::string> explain(const std::string& language, std::string_view log,
                                   const std::string& file, std::string_view source) const;

 private:
  struct Rule;
  std::vector<std::shared_ptr<const Rule>> rules_;
};

}  // namespace gavel
