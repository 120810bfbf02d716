#include "judge/explain/growth.hpp"

#include <algorithm>
#include <ranges>

#include "judge/explain/candidate.hpp"
#include "judge/model/error.hpp"
#include "judge/problem/prober.hpp"

namespace gavel {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

constexpr Duration kBudget =
    std::chrono::seconds(15);                       // for the program; the reference gets a third
constexpr Duration kPatience = milliseconds(1500);  // for one run
constexpr Duration kLongEnough = milliseconds(250);
constexpr Duration kWorthRepeating = milliseconds(60);
constexpr std::int64_t kEverySizeUpTo = 40;  // if the largest is no more
constexpr int kMostTimeouts = 5;
constexpr std::size_t kWantedPoints = 6;
constexpr Procedure kUnchecked{.checks_output = false};

// One program on one call.
class Stopwatch {
 public:
  Stopwatch(const Prober& prober, const Probing& probing, Candidate& program,
            const Probing::Arguments& call, Duration overhead, Clock::time_point deadline)
      : prober_(prober),
        probing_(probing),
        program_(program),
        call_(call),
        deadline_(deadline),
        timings_{.patience = kPatience + overhead} {}

  const Timings& timings() const { return timings_; }

  // Up the sizes until a run takes `enough` on top of its start.
  void climb(Duration enough) {
    while (!ended_ && in_time() &&
           (timings_.times.empty() || net_top() < std::max(enough, timings_.floor() * 4))) {
      ended_ = !measure(size_) || size_ == probing_.largest;
      size_ =
          std::min(probing_.largest <= kEverySizeUpTo ? size_ + 1 : size_ * 2, probing_.largest);
    }
  }

  // A steep curve can go from nothing to a timeout in one step.
  void close_in() {
    while (timings_.timed_out && !timings_.times.empty() && timeouts_ < kMostTimeouts &&
           net_top() < std::max(kLongEnough / 3, timings_.floor() * 4) && in_time()) {
      const std::int64_t low = timings_.times.rbegin()->first;
      const std::int64_t middle = (low + *timings_.timed_out) / 2;
      if (middle == low || (!measure(middle) && timings_.timed_out != middle)) break;
    }
  }

  // Halves the widest gaps in the measurable range.
  void fill_in() {
    for (std::size_t count = 0; count < 2 * kWantedPoints && in_time(); ++count) {
      std::size_t measurable = 0;
      std::optional<std::int64_t> best;
      double widest = 0;
      for (auto high = timings_.times.begin(); high != timings_.times.end(); ++high) {
        if (high == timings_.times.begin() || !timings_.is_measurable(high->second)) continue;
        ++measurable;
        const auto low = std::prev(high);
        const double gap = seconds(high->second) / seconds(std::max(low->second, Duration(1)));
        if (high->first - low->first > 1 && gap > widest) {
          widest = gap;
          best = (low->first + high->first) / 2;
        }
      }
      if (measurable >= kWantedPoints || !best || !measure(*best)) return;
    }
  }

  // Higher for a call that troubles the program at a smaller size.
  std::pair<std::int64_t, Duration> trouble() const {
    if (timings_.timed_out) return {-*timings_.timed_out, kPatience};
    if (timings_.times.empty()) return {-probing_.largest, {}};
    return {net_top() < kWorthRepeating ? -probing_.largest : -timings_.times.rbegin()->first,
            net_top()};
  }

 private:
  bool in_time() const { return Clock::now() < deadline_; }
  Duration net_top() const {
    return std::ranges::max(timings_.times | std::views::values) - timings_.start();
  }

  // Gives false if the program does not get through this size.
  bool measure(std::int64_t size) {
    Test test;
    try {
      test = prober_.validated(prober_.generate(call_, size, prober_.seed(0)));
    } catch (const Error&) {
      return size == size_;  // a climb goes on past a size that has no valid input
    }
    std::optional<Duration> least;
    // Noise only ever adds time.
    for (int runs = 0; runs < 3 && least.value_or(Duration()) < kWorthRepeating; ++runs) {
      const Attempt attempt = program_.run(test, timings_.patience);
      if (attempt.check.outcome.verdict == Verdict::TLE) {
        ++timeouts_;
        timings_.timed_out = size;
        timings_.times.erase(timings_.times.lower_bound(size), timings_.times.end());
      }
      if (attempt.check.outcome.verdict != Verdict::AC) return false;
      least = std::min(least.value_or(timings_.patience), attempt.run.usage.cpu);
    }
    timings_.times[size] = *least;
    return true;
  }

  const Prober& prober_;
  const Probing& probing_;
  Candidate& program_;
  const Probing::Arguments& call_;
  Clock::time_point deadline_;
  Timings timings_;
  std::int64_t size_ = probing_.smallest;
  bool ended_ = false;
  int timeouts_ = 0;
};

Timings finished(Stopwatch& watch) {
  watch.climb(kLongEnough);
  watch.close_in();
  watch.fill_in();
  return watch.timings();
}

}  // namespace

Growth measure_growth(Worker& worker, const Problem& problem, const Source& source,
                      Duration overhead) {
  const Probing& probing = *problem.probing;
  const Prober prober(worker, problem);
  Candidate own(worker, problem, source, kUnchecked);
  Candidate reference(worker, problem, probing.programs.at(probing.solver), kUnchecked);

  const Clock::time_point deadline = Clock::now() + kBudget;
  std::vector<Stopwatch> watches;
  watches.reserve(probing.timed_calls.size());
  for (const Probing::Arguments& call : probing.timed_calls) {
    watches.emplace_back(prober, probing, own, call, overhead, deadline).climb(kWorthRepeating);
  }
  const auto worst = std::ranges::max_element(watches, {}, &Stopwatch::trouble);
  Growth growth{finished(*worst), {}, probing.largest};
  Stopwatch other(prober, probing, reference,
                  probing.timed_calls[static_cast<std::size_t>(worst - watches.begin())],
                  Duration(), Clock::now() + kBudget / 3);
  growth.reference = finished(other);
  return growth;
}

}  // namespace gavel
