#include "judge/explain/curve.hpp"

#include <cmath>
#include <functional>
#include <random>

#include "tests/support/assertions.hpp"

namespace gavel::testing {
namespace {

// After a start of a millisecond, with up to a tenth of noise, until a run takes a second.
Timings timings_of(const std::function<double(double)>& microseconds, bool doubling,
                   unsigned seed) {
  std::mt19937 random(seed);
  Timings timings{.patience = 1500ms};
  for (std::int64_t size = 1; microseconds(static_cast<double>(size)) < 1e6;
       size += doubling ? size : 1) {
    const double noise = 1 + static_cast<double>(random() % 100) / 1000;
    timings.times[size] =
        from_seconds((1000 + microseconds(static_cast<double>(size))) * noise / 1e6);
  }
  return timings;
}

TEST(Curve, FindsTheLawThroughNoise) {
  for (unsigned seed = 0; seed < 200; ++seed) {
    const auto law = [&](const std::function<double(double)>& time) {
      return law_for(fit_curve(timings_of(time, true, seed), 1 << 30).exponent.value());
    };
    EXPECT_EQ(law([](double n) { return n / 10; }), "n");
    EXPECT_EQ(law([](double n) { return n / 10 + n * n / 1000; }), "n^2");
    EXPECT_EQ(law([](double n) { return n * n * n / 1000; }), "n^3");
    EXPECT_EQ(
        fit_curve(timings_of([](double n) { return std::pow(1.6, n) / 100; }, false, seed), 100)
            .shape,
        Shape::exponential);
  }
}

TEST(Curve, EstimatesTheTimeAtTheLargestSize) {
  const Curve curve =
      fit_curve(timings_of([](double n) { return n * n / 1000; }, true, 1), 500'000);
  EXPECT_NEAR(curve.seconds_at_largest.value(), 250, 60);
}

TEST(Curve, ATimeoutThatNothingLeadsUpToIsEndless) {
  EXPECT_EQ(fit_curve({{}, 1, 1500ms}, 100).shape, Shape::endless);
  EXPECT_EQ(fit_curve({{{1, 1ms}, {6, 1ms}}, 7, 1500ms}, 100).shape, Shape::endless);
  EXPECT_EQ(fit_curve({{{1, 1ms}, {9, 4ms}, {10, 30ms}, {11, 300ms}}, 12, 1500ms}, 100).shape,
            Shape::exponential);
}

TEST(Curve, ASteepOneShowsThroughASlowStart) {
  EXPECT_EQ(fit_curve({{{1, 80ms}, {10, 83ms}, {11, 102ms}, {12, 181ms}, {13, 633ms}}}, 15).shape,
            Shape::exponential);
}

TEST(Curve, ClaimsNothingWithoutEvidence) {
  EXPECT_EQ(fit_curve({{{1, 1ms}, {50, 1ms}, {100, 2ms}}}, 100).shape, Shape::too_quick);
  EXPECT_EQ(fit_curve({{{1, 1ms}, {2, 1ms}}}, 100).shape, Shape::unclear);
  EXPECT_EQ(fit_curve({{{1, 1ms}, {2, 9ms}, {3, 200ms}, {90, 210ms}, {100, 220ms}}}, 100).shape,
            Shape::unclear);
  // A JVM that warms up.
  EXPECT_FALSE(fit_curve({{{1, 35ms}, {100, 60ms}, {400, 110ms}, {1000, 180ms}}}, 1000).exponent);
}

}  // namespace
}  // namespace gavel::testing
