#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/compare/tolerance.hpp"
#include "judge/model/verdict.hpp"

namespace gavel {

struct Comparison {
  // `arguments` are those of the ICPC default validator. Throws an Error for a wrong one.
  explicit Comparison(CompareMode how, const std::vector<std::string>& arguments = {});

  CompareMode mode;
  bool case_sensitive;
  bool space_sensitive = false;
  std::optional<Tolerance> tolerance;
};

// AC, or else WA or PE with the first difference.
Outcome compare(std::string_view answer, std::string_view output, const Comparison& how);

}  // namespace gavel
