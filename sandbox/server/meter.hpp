#pragma once

#include <chrono>

#include "sandbox/common/protocol.hpp"
#include "sandbox/server/cgroup.hpp"
#include "sandbox/server/processes.hpp"

namespace gavel::sandbox {

using Clock = std::chrono::steady_clock;

inline constexpr Duration kSampleGap = std::chrono::milliseconds(10);

// Measures one run, from the cgroup if there is one, and notes the first limit that it passes.
// Lives in init, within the jail.
class Meter {
 public:
  Meter(const Request& request, const RunCgroup& cgroup)
      : limits_(request.limits), conversing_(request.conversing), cgroup_(cgroup) {}

  bool over_limit() const { return usage_.exceeded != Limit::none; }
  bool waiting() const { return waiting_; }

  void cancel() { exceed(Limit::cancelled); }
  void sample();
  void count_output(Bytes total);
  void stop_clock();
  // Call once every process has been waited for.
  Usage finish();

 private:
  bool polled() const { return cgroup_.backend() == Backend::none; }
  void exceed(Limit limit);
  void measure_cpu();
  void measure_memory(Snapshot& snapshot, Bytes files);
  void read_cgroup_memory(Bytes largest_resident);

  const Limits& limits_;
  bool conversing_;
  bool waiting_ = false;
  const RunCgroup& cgroup_;
  Processes processes_;
  Clock::time_point start_ = Clock::now();
  Duration asleep_{};
  Duration newcomers_{};
  Bytes mapped_files_;
  Usage usage_;
};

}  // namespace gavel::sandbox
