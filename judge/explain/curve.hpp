// From times at rising sizes to a law of growth, if they support one.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "sandbox/common/units.hpp"

namespace gavel {

struct Timings {
  std::map<std::int64_t, Duration> times;  // by size
  std::optional<std::int64_t> timed_out;   // the least size at which it did
  Duration patience{};                     // after this long

  // What starting up takes, and the least on top of that which is more than noise.
  Duration start() const;
  Duration floor() const;
  bool is_measurable(Duration time) const { return time - start() >= floor(); }
};

enum class Shape { too_quick, unclear, polynomial, exponential, endless };

struct Curve {
  Shape shape = Shape::unclear;
  std::optional<double> exponent;            // the slope of log time over log size
  std::optional<double> seconds_at_largest;  // may be infinite
};

Curve fit_curve(const Timings& timings, std::int64_t largest);
// Such as "n log n".
std::string law_for(double exponent);

}  // namespace gavel
