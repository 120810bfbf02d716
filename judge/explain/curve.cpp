#include "judge/explain/curve.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/math/statistics/linear_regression.hpp>
#include <cmath>
#include <ranges>
#include <vector>

namespace gavel {
namespace {

constexpr double kLeastFit = 0.9;  // R squared
constexpr double kLeastSpan = 3;   // the longest time over the shortest
constexpr double kSteepest = 4.5;  // no student's polynomial has a higher degree
constexpr int kCliff = 50;         // no growth multiplies the time by this in one step

struct Line {
  double slope = 0;
  double fit = 0;
};

Line line_through(const std::vector<double>& xs, const std::vector<double>& ys) {
  const auto [offset, slope, fit] =
      boost::math::statistics::simple_ordinary_least_squares_with_R_squared(xs, ys);
  return {slope, fit};
}

// A search is lucky at some sizes, so only the worst so far says how it grows.
std::map<std::int64_t, Duration> records_of(const Timings& timings) {
  std::map<std::int64_t, Duration> records;
  for (const auto& point : timings.times) {
    if (records.empty() || point.second > records.rbegin()->second) records.insert(point);
  }
  return records;
}

bool falls_off_a_cliff(const Timings& timings) {
  if (!timings.timed_out) return false;
  if (timings.times.empty()) return true;
  const std::int64_t size = timings.times.rbegin()->first;
  const Duration time = records_of(timings).rbegin()->second;
  return *timings.timed_out - size <= 1 + size / 10 &&
         (time - timings.start()) * kCliff < timings.patience;
}

// To the times that are at least `floor` above the start.
Curve fit_above(Duration floor, const Timings& timings, std::int64_t largest) {
  const Duration start = timings.start();
  const std::map<std::int64_t, Duration> records = records_of(timings);
  const Duration top_time = records.rbegin()->second;
  const bool reached_largest = timings.times.contains(largest);
  const double top = seconds(top_time - start);
  Curve curve;
  if (reached_largest) curve.seconds_at_largest = seconds(top_time);

  // From the largest down, until lower terms would start to matter.
  std::vector<double> sizes;
  std::vector<double> log_sizes;
  std::vector<double> log_times;
  for (const auto& [size, time] : records | std::views::reverse) {
    if (time - start < floor || (sizes.size() >= 4 && seconds(time - start) * 50 < top)) break;
    sizes.push_back(static_cast<double>(size));
    log_sizes.push_back(std::log(sizes.back()));
    log_times.push_back(std::log(seconds(time - start)));
  }
  if (sizes.size() < 3 || log_times.front() - log_times.back() < std::log(kLeastSpan)) {
    if (reached_largest && top_time - start < timings.floor() * 8) curve.shape = Shape::too_quick;
    return curve;
  }

  const Line power = line_through(log_sizes, log_times);
  const Line doubling = line_through(sizes, log_times);
  const bool exponential = power.slope > kSteepest;
  if ((exponential ? std::max(doubling.fit, power.fit) : power.fit) < kLeastFit) return curve;
  const auto end = static_cast<double>(largest);
  const double factor = exponential ? std::exp(doubling.slope * (end - sizes.front()))
                                    : std::pow(end / sizes.front(), power.slope);
  return {exponential ? Shape::exponential : Shape::polynomial, power.slope,
          seconds(start) + top * factor};
}

}  // namespace

Duration Timings::start() const {
  return times.empty() ? Duration() : std::ranges::min(times | std::views::values);
}

Duration Timings::floor() const {
  // A runtime that is this slow to start compiles as it runs, and goes on warming up for a while.
  const bool warms_up = start() > std::chrono::milliseconds(20);
  return warms_up ? start() * 3 : std::max(Duration(400), start() / 2);
}

Curve fit_curve(const Timings& timings, std::int64_t largest) {
  if (falls_off_a_cliff(timings)) return {Shape::endless};
  if (timings.times.empty()) return {};
  const Curve curve = fit_above(timings.floor(), timings, largest);
  if (curve.shape != Shape::unclear) return curve;
  // Warming up only flattens a curve, so a steep one can be trusted from lower down.
  const Curve lower = fit_above(std::max(Duration(400), timings.start() / 5), timings, largest);
  return lower.shape == Shape::exponential ? lower : curve;
}

std::string law_for(double exponent) {
  if (exponent < 0.75) return fmt::format("n^{:.1f}", exponent);
  if (exponent < 1.1) return "n";
  if (exponent < 1.35) return "n log n";
  return exponent < 1.7 ? "n^1.5" : fmt::format("n^{}", std::lround(exponent));
}

}  // namespace gavel
