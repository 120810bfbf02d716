#include "judge/queue/metrics.hpp"

#include <fmt/core.h>

namespace gavel {
namespace {

// Values by their labels, which need no escaping.
using Samples = std::vector<std::pair<std::string, double>>;

std::string family(std::string_view name, std::string_view type, std::string_view help,
                   const Samples& samples) {
  std::string text = fmt::format("# HELP gavel_{0} {1}\n# TYPE gavel_{0} {2}\n", name, help, type);
  for (const auto& [labels, value] : samples) {
    text += fmt::format("gavel_{}{} {}\n", name, labels, value);
  }
  return text;
}

std::string label(std::string_view name, std::string_view value) {
  return fmt::format(R"({{{}="{}"}})", name, value);
}

std::string gauge(std::string_view name, std::string_view help, auto value) {
  return family(name, "gauge", help, {{"", value}});
}

std::string cluster_text(const ClusterState& cluster) {
  if (!cluster.configured) return "";
  Samples up;
  Samples slots;
  Samples warnings;
  for (const MachineState& machine : cluster.machines) {
    const std::string labels = label("machine", machine.name);
    up.emplace_back(labels, machine.up);
    slots.emplace_back(labels, machine.slots);
    warnings.emplace_back(labels, machine.warnings.size());
  }
  return gauge("nats_up", "Whether the daemon can use NATS.", cluster.fault.empty()) +
         family("machine_up", "gauge", "Whether a machine has been heard from lately.", up) +
         family("machine_workers", "gauge", "A machine's workers that take jobs.", slots) +
         family("machine_warnings", "gauge", "Differences in speed and compilers.", warnings);
}

}  // namespace

void Metrics::Histogram::add(Duration time) {
  time = std::max(time, Duration());
  for (std::size_t index = 0; index < kBounds.size(); ++index) {
    if (seconds(time) <= kBounds.at(index)) ++within_.at(index);
  }
  ++count_;
  sum_ += time;
}

std::string Metrics::Histogram::text(std::string_view name, std::string_view help) const {
  Samples samples;
  for (std::size_t index = 0; index < kBounds.size(); ++index) {
    samples.emplace_back("_bucket" + label("le", fmt::format("{}", kBounds.at(index))),
                         within_.at(index));
  }
  samples.emplace_back("_bucket" + label("le", "+Inf"), count_);
  samples.emplace_back("_sum", seconds(sum_));
  samples.emplace_back("_count", count_);
  return family(name, "histogram", help, samples);
}

void Metrics::count_wait(Duration time) {
  const std::lock_guard lock(mutex_);
  waits_.add(time);
}

void Metrics::count_verdict(Verdict verdict, Duration judging) {
  const std::lock_guard lock(mutex_);
  ++verdicts_[verdict];
  judgings_.add(judging);
}

void Metrics::count_failure() {
  const std::lock_guard lock(mutex_);
  ++failures_;
}

void Metrics::set_cluster(ClusterState state) {
  const std::lock_guard lock(mutex_);
  cluster_ = std::move(state);
}

ClusterState Metrics::cluster() const {
  const std::lock_guard lock(mutex_);
  return cluster_;
}

std::string Metrics::text(const store::QueueState& queue, int local_workers,
                          Bytes free_disk) const {
  const std::lock_guard lock(mutex_);
  Samples verdicts;
  for (int number = 0; number <= static_cast<int>(Verdict::JE); ++number) {
    const auto verdict = static_cast<Verdict>(number);
    verdicts.emplace_back(label("verdict", code(verdict)),
                          verdicts_.contains(verdict) ? verdicts_.at(verdict) : 0);
  }
  return family("queue_depth", "gauge", "Judgings that wait for a worker.",
                {{label("kind", "submission"), queue.waiting},
                 {label("kind", "rejudge"), queue.rejudging}}) +
         gauge("queue_oldest_seconds", "The age of the oldest waiting submission.",
               queue.oldest ? seconds(now() - *queue.oldest) : 0) +
         gauge("judgings_under_way", "Judgings that a worker has.", queue.under_way.size()) +
         waits_.text("wait_seconds", "From a submission until a worker took it.") +
         judgings_.text("judging_seconds", "From then until its verdict.") +
         family("verdicts_total", "counter", "Verdicts, with those of rejudges.", verdicts) +
         family("failed_attempts_total", "counter", "Attempts that a machine's fault ended.",
                {{"", failures_}}) +
         gauge("local_workers", "The daemon's own workers.", local_workers) +
         gauge("disk_free_bytes", "Room in the data folder.", free_disk.count) +
         cluster_text(cluster_);
}

}  // namespace gavel
