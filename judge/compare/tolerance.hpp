#pragma once

#include <string>
#include <string_view>

namespace gavel {

// Decimal or scientific notation only: no nan, inf or hexadecimal.
bool is_number(std::string_view token);

// How far a number may be from the answer. Bounds are inclusive, and hold for the decimals as
// written rather than for the nearest doubles.
class Tolerance {
 public:
  // Each is a number, and "0" where it is not set.
  Tolerance(std::string absolute, std::string relative);

  bool admits(std::string_view answer, std::string_view output) const;

 private:
  friend bool skip_close_numbers(std::string_view&, std::string_view&, const Tolerance&);

  // What doubles can tell, if each is at most two roundings from the number as written.
  enum class Estimate { within, beyond, unsure };
  Estimate estimate(double expected, double got) const;

  std::string absolute_text_;
  std::string relative_text_;
  double absolute_;
  double relative_;
};

}  // namespace gavel
