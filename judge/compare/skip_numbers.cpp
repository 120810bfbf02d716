#include <array>
#include <cstdint>

#include "judge/compare/skip.hpp"

namespace gavel {
namespace {

// As many digits as always fit in 64 bits.
constexpr std::size_t kMostDigits = 19;
constexpr std::array<double, kMostDigits + 1> kPowersOfTen = {
    1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,
    1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19};

// Removes spacing and a short token such as -12.5, or else says false. The value is rounded twice.
inline bool take_decimal(std::string_view& text, double& value) {
  const char* at = text.data();
  const char* const end = at + text.size();
  while (at < end && is_space(*at)) ++at;
  if (at == end) return false;
  const bool negative = *at == '-';
  at += static_cast<int>(negative);

  std::uint64_t units = 0;
  const auto take_digits = [&] {
    const char* const start = at;
    for (; at < end; ++at) {
      const std::uint64_t digit = static_cast<unsigned char>(*at) - std::uint64_t{'0'};
      if (digit > 9) break;
      units = units * 10 + digit;
    }
    return static_cast<std::size_t>(at - start);
  };
  const std::size_t whole = take_digits();
  if (at < end && *at == '.') ++at;
  const std::size_t decimals = take_digits();
  if (whole == 0 || whole + decimals > kMostDigits || at == end || !is_space(*at)) return false;

  // Signs are often random, and a branch on them is slow.
  value =
      static_cast<double>(units) / kPowersOfTen[decimals] * (1 - 2 * static_cast<int>(negative));
  text = {at, end};
  return true;
}

}  // namespace

bool skip_close_numbers(std::string_view& answer, std::string_view& output,
                        const Tolerance& tolerance) {
  const std::size_t size = answer.size();
  std::string_view answer_left = answer;
  std::string_view output_left = output;
  double expected = 0;
  double got = 0;
  while (take_decimal(answer_left, expected) && take_decimal(output_left, got) &&
         tolerance.estimate(expected, got) == Tolerance::Estimate::within) {
    answer = answer_left;
    output = output_left;
  }
  return answer.size() < size;
}

}  // namespace gavel
