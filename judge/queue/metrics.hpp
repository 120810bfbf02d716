#pragma once

#include <array>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "judge/model/verdict.hpp"
#include "judge/store/judgings.hpp"

namespace gavel {

// Another machine that judges, or did.
struct MachineState {
  std::string name;
  int slots = 0;
  bool up = false;
  std::vector<std::string> warnings;
};

struct ClusterState {
  bool configured = false;
  std::string fault;  // why NATS cannot be used now
  std::vector<MachineState> machines;
};

// What has happened since the daemon started. Any thread may use it.
class Metrics {
 public:
  void count_wait(Duration time);
  void count_verdict(Verdict verdict, Duration judging);
  void count_failure();
  void set_cluster(ClusterState state);
  ClusterState cluster() const;

  // In Prometheus's text format.
  std::string text(const store::QueueState& queue, int local_workers, Bytes free_disk) const;

 private:
  class Histogram {
   public:
    void add(Duration time);
    std::string text(std::string_view name, std::string_view help) const;

   private:
    static constexpr std::array kBounds{0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0, 30.0, 60.0, 300.0};
    std::array<std::int64_t, kBounds.size()> within_{};
    std::int64_t count_ = 0;
    Duration sum_{};
  };

  mutable std::mutex mutex_;
  Histogram waits_;
  Histogram judgings_;
  std::map<Verdict, std::int64_t> verdicts_;
  std::int64_t failures_ = 0;
  ClusterState cluster_;
};

}  // namespace gavel
