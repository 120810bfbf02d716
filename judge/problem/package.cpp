#include "judge/problem/package.hpp"

#include <algorithm>

namespace gavel {

std::optional<Expectation> label_expectation(const std::string& label) {
  const std::map<std::string, Expectation> labels{
      {"accepted", {.permitted = {"AC"}, .bounds_time_limit = true}},
      {"rejected", {.required = {"RTE", "TLE", "WA"}}},
      {"wrong_answer", {.permitted = {"AC", "WA"}, .required = {"WA"}}},
      {"time_limit_exceeded", {.permitted = {"AC", "TLE"}, .required = {"TLE"}}},
      {"run_time_error", {.permitted = {"AC", "RTE"}, .required = {"RTE"}}},
      {"brute_force", {.permitted = {"AC", "RTE", "TLE"}, .required = {"RTE", "TLE"}}}};
  return labels.contains(label) ? std::optional(labels.at(label)) : std::nullopt;
}

bool Expectation::permits(const std::string& code) const {
  return permitted.empty() || std::ranges::count(permitted, code) > 0;
}

bool LabelledSubmission::accepted() const {
  return std::ranges::any_of(expectations, [](const Expectation& rule) {
    return rule.tests == "*" && !rule.partial &&
           (rule.graded == "AC" || rule.permitted == std::vector<std::string>{"AC"});
  });
}

}  // namespace gavel
