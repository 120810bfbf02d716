#include <fcntl.h>
#include <sched.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "tests/sandbox/fixture.hpp"

namespace gavel::testing {
namespace {

class Measuring : public SandboxTest {};
GAVEL_ON_EACH_BACKEND(Measuring);

TEST_P(Measuring, ReportsExitCodeAndSignalApart) {
  EXPECT_EQ(probe("exit", 137).exit_code, 137);
  EXPECT_EQ(last_.usage.signal, 0);
  for (const int signal : {SIGABRT, SIGKILL, SIGSEGV, SIGPIPE}) {
    const sandbox::Usage usage = probe("raise", signal);
    EXPECT_EQ(usage.signal, signal);
    EXPECT_EQ(usage.exceeded, Limit::none);
    EXPECT_FALSE(usage.allocation_refused);
  }
}

TEST_P(Measuring, CountsCpuTimeAnewForEachRun) {
  EXPECT_GE(probe("burn", 1000).cpu, 1000ms);
  EXPECT_LT(probe("sleep", 300).cpu, 900ms);
  EXPECT_GE(last_.usage.wall, 300ms);
}

TEST_P(Measuring, AddsUpThreadsAndChildren) {
  EXPECT_GE(probe("burn-in-threads", 150).cpu, 300ms);
  EXPECT_GE(probe("burn-in-children", 100).cpu, 400ms);
  EXPECT_GE(probe("burn-in-ignored-children", 200).cpu, 600ms);
}

TEST_P(Measuring, StopsAtTheCpuLimit) {
  request_.limits.cpu = 300ms;
  for (const char* action : {"burn", "burn-in-threads", "burn-in-children"}) {
    EXPECT_EQ(probe(action, 60'000).exceeded, Limit::cpu) << action;
    EXPECT_LT(last_.usage.cpu, 10s);
  }
}

TEST_P(Measuring, CountsBriefChildrenThatNobodyWaitsFor) {
  request_.limits.cpu = 300ms;
  EXPECT_EQ(probe("burn-in-brief-children", 3).exceeded, Limit::cpu);
}

TEST_P(Measuring, SharedMemoryCannotBeHidden) {
  EXPECT_FALSE(probe("hide-shared", 8).died());
  const sandbox::Usage usage = probe("hide-shared", 200);
  EXPECT_TRUE(usage.died() && (usage.exceeded == Limit::memory || usage.allocation_refused));
}

TEST_P(Measuring, StopsASleepingOrStoppedProgram) {
  request_.limits.wall = 300ms;
  EXPECT_EQ(probe("sleep", 600'000).exceeded, Limit::wall);
  EXPECT_EQ(probe("raise", SIGSTOP).exceeded, Limit::wall);
  request_.limits.cpu = 150ms;
  EXPECT_NE(probe("complain-slowly", 1'000'000).exceeded, Limit::none);
  EXPECT_LT(last_.usage.wall, 5s);
}

TEST_P(Measuring, WaitingForAProcessorIsNotWallTime) {
  std::vector<std::jthread> rivals;
  rivals.reserve(8);
  for (int rival = 0; rival < 8; ++rival) {
    // Programs of other sandboxes on this processor compete with ours on equal terms.
    rivals.emplace_back([&](const std::stop_token& stop) {
      Worker other(site_, worker_.processor());
      while (!stop.stop_requested()) other.run(probe_request("burn", 300), Output::to_log);
    });
  }
  request_.limits.wall = 1500ms;
  const sandbox::Usage usage = probe("burn", 500);
  EXPECT_EQ(usage.exceeded, Limit::none);
  EXPECT_GT(usage.wall, request_.limits.wall) << "the processor was not overloaded";
}

TEST_P(Measuring, MeasuresTouchedMemory) {
  const sandbox::Usage usage = probe("touch", 40);
  EXPECT_EQ(usage.exceeded, Limit::none);
  EXPECT_GE(usage.memory, MiB(39));
  EXPECT_LT(usage.memory, MiB(44));
  EXPECT_EQ(probe("reserve", 200).exceeded, Limit::none);
  EXPECT_LT(last_.usage.memory, MiB(8));
}

TEST_P(Measuring, StopsAtTheMemoryLimit) {
  for (const long mib : {72, 1000}) {
    EXPECT_EQ(probe("touch", mib).exceeded, Limit::memory) << mib;
    EXPECT_GE(last_.usage.memory, MiB(63));
  }
  EXPECT_GE(probe("touch-shared", 40).memory, MiB(39));
}

TEST_P(Measuring, AddsUpTheMemoryOfChildrenButCountsSharedPagesOnce) {
  EXPECT_EQ(probe("touch-in-children", 24).exceeded, Limit::memory);
  for (int turn = 0; turn < 5; ++turn) {
    EXPECT_EQ(probe("touch-then-fork", 40).exceeded, Limit::none);
    EXPECT_LT(last_.usage.memory, MiB(48));
  }
}

TEST_P(Measuring, SeesAHugeAllocationRefused) {
  const sandbox::Usage usage = probe("reserve", 16L << 20);
  EXPECT_TRUE(usage.allocation_refused);
  EXPECT_EQ(usage.signal, SIGABRT);
  EXPECT_FALSE(probe("raise", SIGABRT).allocation_refused);
}

TEST_P(Measuring, TheStackMayUseAllMemory) {
  EXPECT_FALSE(probe("recurse", 180'000).died());
  EXPECT_GT(last_.usage.memory, MiB(40));
  EXPECT_EQ(probe("recurse", 100'000'000).exceeded, Limit::memory);
  request_.limits.stack = MiB(1);
  EXPECT_EQ(probe("recurse", 180'000).signal, SIGSEGV);
}

TEST_P(Measuring, InputAndOutputAreNotMemory) {
  request_.limits.memory = MiB(16);
  request_.limits.output = MiB(100);
  EXPECT_EQ(probe("print", 100).exceeded, Limit::none);
  EXPECT_EQ(last_.usage.output, MiB(100));
  EXPECT_LT(last_.usage.memory, MiB(8));

  request_.input = site_.store.path_of(site_.store.put(Mapping(last_.output).text()));
  // Out of the cache, so that the program is the first to read it.
  const Fd file = open_at(AT_FDCWD, site_.store.root() / request_.input, O_RDONLY);
  fdatasync(file.get());
  posix_fadvise(file.get(), 0, 0, POSIX_FADV_DONTNEED);
  EXPECT_EQ(probe("count-input").exceeded, Limit::none);
  EXPECT_EQ(printed(), "104857600\n");
  EXPECT_LT(last_.usage.memory, MiB(8));
}

TEST_P(Measuring, CapsOutputExactly) {
  EXPECT_EQ(probe("print", 1).exceeded, Limit::none);
  EXPECT_EQ(probe("print", 1'000'000).exceeded, Limit::output);
  EXPECT_EQ(bytes(printed().size()), MiB(1) + Bytes{1});
  request_.limits.output = MiB(1) - Bytes{1};
  EXPECT_EQ(probe("print", 1).exceeded, Limit::output);
}

TEST_P(Measuring, KeepsOnlyTheStartOfStandardError) {
  EXPECT_EQ(probe("complain", 20).exceeded, Limit::none);
  EXPECT_FALSE(last_.usage.died());
  EXPECT_EQ(last_.log, std::string(sandbox::kLogLimit.size(), 'x'));
}

TEST_P(Measuring, CapsTheFolderAndCountsItAsMemory) {
  request_.limits.files = MiB(8);
  EXPECT_EQ(probe("fill-folder", 100).files, MiB(8));
  request_.limits.files = MiB(128);
  EXPECT_EQ(probe("fill-folder", 100).exceeded, Limit::memory);
}

TEST_P(Measuring, LimitsProcesses) {
  request_.limits.processes = 10;
  EXPECT_EQ(probe("count-forks").processes, 10);
  EXPECT_EQ(printed(), "9\n");
}

TEST_P(Measuring, RunsOnItsOwnProcessor) {
  shell("grep Cpus_allowed_list /proc/self/status");
  EXPECT_EQ(printed(), "Cpus_allowed_list:\t" + std::to_string(worker_.processor()) + "\n");
}

}  // namespace
}  // namespace gavel::testing
