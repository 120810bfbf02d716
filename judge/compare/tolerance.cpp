#include "judge/compare/tolerance.hpp"

#include <algorithm>
#include <boost/multiprecision/cpp_dec_float.hpp>
#include <charconv>
#include <cmath>
#include <limits>

namespace gavel {
namespace {

using Decimal = boost::multiprecision::number<boost::multiprecision::cpp_dec_float<200>,
                                              boost::multiprecision::et_off>;

// Not a number, if a double cannot hold it.
double nearest_double(std::string_view number) {
  if (number.starts_with('+')) number.remove_prefix(1);
  double value = std::numeric_limits<double>::quiet_NaN();
  std::from_chars(number.begin(), number.end(), value);
  return value;
}

// Exponents are clamped to a range that Decimal holds with room to multiply.
Decimal exactly(std::string_view number) {
  constexpr double kLargestExponent = 1e6;
  const std::size_t mark = std::min(number.find_first_of("eE"), number.size());
  std::string text(number.substr(0, mark));
  if (mark < number.size()) {
    const double exponent = std::strtod(std::string(number.substr(mark + 1)).c_str(), nullptr);
    const double held = std::clamp(exponent, -kLargestExponent, kLargestExponent);
    text += "e" + std::to_string(std::lround(held));
  }
  return Decimal(text);
}

}  // namespace

bool is_number(std::string_view token) {
  std::size_t at = 0;
  const auto take = [&](char one, char other) {
    const bool found = at < token.size() && (token[at] == one || token[at] == other);
    if (found) ++at;
    return found;
  };
  const auto take_digits = [&] {
    const std::size_t start = at;
    while (at < token.size() && token[at] >= '0' && token[at] <= '9') ++at;
    return at > start;
  };
  take('+', '-');
  const bool whole = take_digits();
  const bool fraction = take('.', '.') && take_digits();
  if (!whole && !fraction) return false;
  if (take('e', 'E')) {
    take('+', '-');
    if (!take_digits()) return false;
  }
  return at == token.size();
}

Tolerance::Tolerance(std::string absolute, std::string relative)
    : absolute_text_(std::move(absolute)),
      relative_text_(std::move(relative)),
      absolute_(nearest_double(absolute_text_)),
      relative_(nearest_double(relative_text_)) {}

Tolerance::Estimate Tolerance::estimate(double expected, double got) const {
  const double allowed = std::max(absolute_, relative_ * std::abs(expected));
  const double excess = std::abs(got - expected) - allowed;
  const double rounding = (std::abs(got) + std::abs(expected) + allowed) * 1e-15 + 1e-300;
  if (excess < -rounding) return Estimate::within;
  return excess > rounding ? Estimate::beyond : Estimate::unsure;
}

bool Tolerance::admits(std::string_view answer, std::string_view output) const {
  if (!is_number(answer) || !is_number(output)) return false;

  const Estimate rough = estimate(nearest_double(answer), nearest_double(output));
  if (rough != Estimate::unsure) return rough == Estimate::within;

  // Too close to call in doubles, or out of their range.
  const Decimal exact = exactly(answer);
  const Decimal error = abs(exactly(output) - exact);
  return error <= exactly(absolute_text_) || error <= exactly(relative_text_) * abs(exact);
}

}  // namespace gavel
