#include "sandbox/server/meter.hpp"

#include <sys/resource.h>
#include <sys/vfs.h>

#include <algorithm>
#include <stdexcept>

namespace gavel::sandbox {
namespace {

Bytes folder_size() {
  struct statfs folder{};
  check(statfs("/run", &folder), "measure /run");
  return bytes(folder.f_blocks - folder.f_bfree) * folder.f_bsize;
}

// Covers the processes that init has waited for, and those that they waited for.
rusage ended_processes() {
  rusage used{};
  check(getrusage(RUSAGE_CHILDREN, &used), "getrusage");
  return used;
}

Duration duration(timeval time) {
  return std::chrono::seconds(time.tv_sec) + Duration(time.tv_usec);
}

}  // namespace

void Meter::exceed(Limit limit) {
  if (!over_limit()) usage_.exceeded = limit;
}

void Meter::sample() {
  const Duration previous = usage_.wall;
  stop_clock();
  Snapshot snapshot = processes_.look();
  const Bytes files = folder_size();
  usage_.processes = std::max(usage_.processes, snapshot.threads);
  usage_.stack = std::max(usage_.stack, snapshot.stack);
  usage_.files = std::max(usage_.files, files);
  const Duration gap = std::min(usage_.wall - previous, kSampleGap * 5 / 4);
  if (snapshot.newcomer_runnable) newcomers_ += gap;
  if (polled()) {
    measure_memory(snapshot, files);
  } else if (cgroup_.killed_for_memory()) {
    exceed(Limit::memory);
  }
  measure_cpu();

  // Time spent waiting for a processor is the host's doing, and is left out. So is a delay of
  // init's own, during which the program may have been waiting for its output to be taken.
  waiting_ = conversing_ && !snapshot.runnable && waits_on_descriptor(snapshot);
  if (!snapshot.runnable && !waiting_) asleep_ += gap;
  if (std::min(usage_.wall, usage_.cpu + asleep_) > limits_.wall) exceed(Limit::wall);
}

void Meter::count_output(Bytes total) {
  usage_.output = total;
  if (total > limits_.output) exceed(Limit::output);
}

void Meter::stop_clock() {
  usage_.wall = std::chrono::duration_cast<Duration>(Clock::now() - start_);
}

void Meter::measure_cpu() {
  if (polled()) {
    const rusage ended = ended_processes();
    usage_.cpu =
        std::max(duration(ended.ru_utime) + duration(ended.ru_stime), processes_.cpu(newcomers_));
  } else {
    usage_.cpu = cgroup_.cpu();
  }
  if (usage_.cpu > limits_.cpu) exceed(Limit::cpu);
}

void Meter::measure_memory(Snapshot& snapshot, Bytes files) {
  mapped_files_ = std::max(mapped_files_, snapshot.mapped_files);
  // A mapped file of the program's folder shows both as shared memory and as a file.
  const auto total = [&] { return snapshot.anonymous + std::max(snapshot.shared, files); };
  if (snapshot.spaces.size() > 1) {
    const bool worth_counting =
        total() > std::min(limits_.memory, usage_.memory + Bytes{usage_.memory.count / 8});
    if (!worth_counting) return;
    count_shared_pages_once(snapshot);
  }
  usage_.memory = std::max(usage_.memory, total());
  if (usage_.memory > limits_.memory) exceed(Limit::memory);
}

void Meter::read_cgroup_memory(Bytes largest_resident) {
  const Bytes peak = cgroup_.peak_memory();
  usage_.memory = peak;
  if (cgroup_.killed_for_memory()) {
    if (peak * 2 < limits_.memory) throw std::runtime_error("the host ran out of memory");
    usage_.exceeded = Limit::memory;
  } else if (peak > largest_resident) {
    // The cgroup also paid for caching files that the program was the first to read.
    usage_.memory = std::max(peak - cgroup_.cached_files(), largest_resident);
  }
}

Usage Meter::finish() {
  const Bytes files = folder_size();
  usage_.files = std::max(usage_.files, files);
  const Bytes largest_resident = KiB(ended_processes().ru_maxrss);
  if (polled()) {
    usage_.memory = std::max({usage_.memory, largest_resident - mapped_files_, files});
    if (usage_.memory > limits_.memory) usage_.exceeded = Limit::memory;
  } else {
    read_cgroup_memory(largest_resident);
  }
  measure_cpu();
  return usage_;
}

}  // namespace gavel::sandbox
