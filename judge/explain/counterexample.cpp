#include "judge/explain/counterexample.hpp"

#include <algorithm>
#include <set>

#include "judge/explain/candidate.hpp"
#include "judge/grading/trial.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/problem/prober.hpp"

namespace gavel {
namespace {

using Clock = std::chrono::steady_clock;

// A program that is slow is not shown wrong by it, so it is not worth waiting for.
constexpr Duration kLeastPatience = std::chrono::milliseconds(150);
constexpr Duration kMostPatience = std::chrono::milliseconds(1500);
// A few slow inputs do not mean that all larger ones of their kind are.
constexpr int kTimeoutsForEachCall = 4;
// After the first find, for a shorter one.
constexpr Duration kShrinking = std::chrono::milliseconds(400);
constexpr std::int64_t kEverySizeUpTo = 16;

// Each round steps differently, so that rounds meet other sizes.
std::int64_t next_size(std::int64_t size, int round, std::int64_t largest) {
  const std::int64_t step = size < kEverySizeUpTo ? 1 : size * (30 + round * 7 % 31) / 100;
  return size < largest ? std::min(size + step, largest) : largest + 1;
}

class Searcher {
 public:
  Searcher(Worker& worker, const Problem& problem, const Source& source, const Search& search)
      : store_(worker.store()),
        problem_(problem),
        search_(search),
        prober_(worker, problem),
        candidate_(worker, problem, source),
        ceilings_(problem.probing->calls.size(), problem.probing->largest) {}

  Findings run() {
    for (const Test& test : problem_.tests) {
      if (test.feedback == Feedback::always && wanted(test.input))
        counting_faults([&] { try_test(test); });
    }
    for (int round = 0; round < search_.rounds && in_time(); ++round) run_round(round);
    found_.only_secret = found_.only_secret && !found_.smallest;
    return found_;
  }

 private:
  bool in_time() const { return Clock::now() < deadline_; }

  bool wanted(const Blob& input) {
    return input.size <= search_.largest_input &&
           (!found_.smallest || input.size < found_.smallest->test.input.size) &&
           seen_.insert(input.hash).second;
  }

  void run_round(int round) {
    const Probing& probing = *problem_.probing;
    // Large inputs cost the most, and get the fewest rounds.
    const Bytes room{search_.largest_input.count / (round % 8 == 0 ? 1 : 16)};
    std::vector<std::int64_t> tops = ceilings_;
    for (std::int64_t size = probing.smallest; size <= std::ranges::max(tops);
         size = next_size(size, round, probing.largest)) {
      for (std::size_t call = 0; call < tops.size(); ++call) {
        if (!in_time()) return;
        if (size > tops[call]) continue;
        const bool had = found_.smallest.has_value();
        const Bytes length = try_call(call, size, prober_.seed(search_.first_round + round));
        if (length > room || size > ceilings_[call]) tops[call] = size;
        if (!found_.smallest) continue;
        if (length > found_.smallest->test.input.size * 2) tops[call] = size;
        if (!had) std::ranges::fill(tops, size);
      }
    }
  }

  // Not every call has a valid input of every size. A sandbox's fault is not the problem's.
  void counting_faults(const std::function<void()>& step) {
    try {
      step();
    } catch (const sandbox::Fault&) {
      throw;
    } catch (const std::runtime_error&) {
      ++found_.faults;
    }
  }

  // Gives the input's length.
  Bytes try_call(std::size_t call, std::int64_t size, std::int64_t seed) {
    Blob input;
    counting_faults([&] {
      input = prober_.generate(problem_.probing->calls[call], size, seed);
      if (!wanted(input)) return;
      if (try_test(prober_.answered(prober_.validated(input))) == Verdict::TLE) {
        if (++timeouts_[call] >= kTimeoutsForEachCall) ceilings_[call] = size - 1;
      } else {
        found_.largest_size = std::max(found_.largest_size, size);
      }
    });
    return input.size;
  }

  Verdict try_test(const Test& test) {
    const auto passes = [](const Attempt& attempt) {
      return attempt.check.outcome.verdict == Verdict::AC ||
             attempt.check.outcome.verdict == Verdict::TLE;
    };
    const Duration patience =
        search_.overhead + (test.feedback == Feedback::always
                                ? kMostPatience
                                : std::clamp(slowest_ * 4, kLeastPatience, kMostPatience));
    const Attempt attempt = candidate_.run(test, patience);
    const Verdict verdict = attempt.check.outcome.verdict;
    ++found_.inputs;
    if (verdict != Verdict::TLE) slowest_ = std::max(slowest_, attempt.run.usage.cpu);
    if (passes(attempt)) return verdict;
    if (test.feedback != Feedback::always && is_secret(test.input)) {
      found_.only_secret = true;
    } else if (!passes(candidate_.run(test, patience)) && candidate_.accepts_answer(test)) {
      if (!found_.smallest) deadline_ = std::min(deadline_, Clock::now() + kShrinking);
      found_.smallest = {test, attempt.check.outcome,
                         excerpt(Mapping(attempt.run.output).text(), kTrialOutput.size())};
    }
    return verdict;
  }

  // Also with other spacing.
  bool is_secret(const Blob& input) const {
    return std::ranges::any_of(problem_.tests, [&](const Test& test) {
      if (test.feedback == Feedback::always) return false;
      return test.input == input ||
             (test.input.size <= KiB(128) && test.input.size <= input.size * 3 &&
              input.size <= test.input.size * 3 &&
              split(store_.map(test.input).text()) == split(store_.map(input).text()));
    });
  }

  const FileStore& store_;
  const Problem& problem_;
  const Search& search_;
  Prober prober_;
  Candidate candidate_;
  std::vector<std::int64_t> ceilings_;  // by call: above it, the program is too slow
  Clock::time_point deadline_ = Clock::now() + search_.budget;
  std::map<std::size_t, int> timeouts_;  // by call
  Duration slowest_{};
  std::set<std::string> seen_;
  Findings found_;
};

}  // namespace

Findings search_counterexample(Worker& worker, const Problem& problem, const Source& source,
                               const Search& search) {
  return Searcher(worker, problem, source, search).run();
}

}  // namespace gavel
