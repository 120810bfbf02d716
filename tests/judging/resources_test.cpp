#include <csignal>

#include "tests/judging/fixture.hpp"

namespace gavel::testing {
namespace {

class Resources : public JudgingOnEachBackend {
 protected:
  void expect_mle(Verdict got) const {
    ASSERT_EQ(got, MLE) << why();
    EXPECT_GT(test().memory, MiB(60));
    EXPECT_LT(test().memory, MiB(200));
  }
};
GAVEL_ON_EACH_BACKEND(Resources);

TEST_P(Resources, FillingMemoryIsMleInEveryLanguage) {
  expect_mle(c("for (long i = 0; i < sizeof a; i++) a[i] = 1;", "volatile char a[300 << 20];"));
  expect_mle(verdict("cpp",
                     "#include <vector>\nint main() { std::vector<long> v; "
                     "for (;;) v.push_back(1); }"));
  expect_mle(verdict("python", "a = []\nwhile True: a.append([0] * 1000)"));
  expect_mle(java("List<int[]> a = new ArrayList<>(); for (;;) a.add(new int[1000]);"));
  expect_mle(
      java("Thread t = new Thread(() -> { List<int[]> a = new ArrayList<>();"
           "for (;;) a.add(new int[1000]); }); t.start(); t.join();"));
}

TEST_P(Resources, DyingOfOneHugeAllocationIsMle) {
  EXPECT_EQ(c("volatile char* p = malloc(1L << 44); p[0] = 1;"), MLE);
  EXPECT_EQ(c("a[1][1] = 1;", "volatile int a[2000000][2000000];"), MLE) << why();
  EXPECT_EQ(verdict("cpp",
                    "#include <vector>\nint main() { std::vector<char> v(1L << 44); "
                    "return *(volatile char*)&v[9]; }"),
            MLE);
  EXPECT_EQ(verdict("python", "a = [0] * 10**13"), MLE);
  EXPECT_EQ(java("System.out.println(new long[2000000000].length);"), MLE);
  EXPECT_EQ(c("void* volatile p = malloc(1L << 44); if (!p) puts(\"3\");"), AC);
}

TEST_P(Resources, OnlyTouchedMemoryCounts) {
  EXPECT_EQ(c("for (int i = 0; i < 256; i++) a[i * 800000] = 1; puts(\"3\");",
              "volatile char a[200 << 20];"),
            AC);
  EXPECT_LT(test().memory, MiB(8));
}

TEST_P(Resources, ALocalArrayCountsLikeAGlobalOne) {
  EXPECT_EQ(c("volatile char a[200 << 20]; a[5] = 1; puts(\"3\");"), AC);
  EXPECT_EQ(c("volatile char a[200 << 20]; for (long i = 0; i < sizeof a; i++) a[i] = 1;"), MLE);
}

TEST_P(Resources, ALimitAboveTheMachinesMemoryDoesNoHarm) {
  problem_.limits.run.memory = machine_memory() * 2;
  EXPECT_EQ(java("System.out.println(3);"), AC) << why();
  EXPECT_EQ(verdict("python", "import threading\nthreading.Thread(target=print, args=[3]).start()"),
            AC);
}

TEST_P(Resources, StreamingIsNotMemory) {
  problem_.limits.run = {10s, MiB(16), MiB(128)};
  const std::string data = std::string(MiB(100).size(), 'x') + "\n";
  set_test(data, data);
  EXPECT_EQ(c("char b[4096]; for (size_t n; (n = fread(b, 1, sizeof b, stdin));) "
              "fwrite(b, 1, n, stdout);"),
            AC);
  EXPECT_LT(test().memory, MiB(8));
}

TEST_P(Resources, OtherDeathsAreReAndSayHow) {
  EXPECT_EQ(c("assert(0);"), RE);
  EXPECT_THAT(test().message, StartsWith("SIGABRT: aborted by a failed assertion"));
  EXPECT_EQ(c("return 137;"), RE);
  EXPECT_THAT(test().message, HasSubstr("code 137"));
  EXPECT_EQ(c("raise(SIGKILL);"), RE);
  EXPECT_EQ(test().signal, SIGKILL);
  EXPECT_EQ(c("fputs(\"std::bad_alloc MemoryError Cannot allocate memory\", stderr); abort();"),
            RE);
  EXPECT_EQ(verdict("python", "raise MemoryError"), RE);
  EXPECT_EQ(java("throw new OutOfMemoryError(\"Java heap space\");"), RE);
  EXPECT_EQ(java("System.exit(3);"), RE);
}

TEST_P(Resources, DeepRecursionIsAccepted) {
  problem_.limits.run.memory = MiB(256);
  EXPECT_EQ(c("printf(\"%d\", f(300000) / 100000);",
              "int f(int n) { volatile char a[400]; a[0] = 1; return n ? f(n - 1) + a[0] : 0; }"),
            AC);
  EXPECT_EQ(java("System.out.println(f(300000) / 100000);",
                 "static int f(int n) { return n == 0 ? 0 : f(n - 1) + 1; }"),
            AC);
  EXPECT_EQ(verdict("python",
                    "import sys\nsys.setrecursionlimit(10**6)\n"
                    "def f(n): return n and f(n - 1) + 1\nprint(f(300000) // 100000)"),
            AC);
  EXPECT_EQ(
      c("return f(1);", "int f(int n) { volatile char a[99]; a[0] = 1; return f(n) + a[0]; }"),
      MLE);
  EXPECT_THAT(test().message, HasSubstr("recursion"));
}

TEST_P(Resources, RuntimesFitInTheirAllowance) {
  problem_.limits.run.memory = MiB(32);
  EXPECT_EQ(java("Scanner in = new Scanner(System.in); "
                 "System.out.println(in.nextInt() + in.nextInt());"),
            AC)
      << why();
  EXPECT_EQ(verdict("python",
                    "import threading\nthreading.stack_size(1 << 26)\n"
                    "threading.Thread(target=lambda: print(3)).start()"),
            AC);
  problem_.limits.run = {10s, MiB(256), MiB(8)};
  EXPECT_EQ(java("byte[] a = new byte[240 << 20]; Arrays.fill(a, (byte) 3); Object[] keep = new "
                 "Object[999];"
                 "for (int i = 0; i < 2000000; i++) keep[i % 999] = new int[99];"
                 "System.out.println(a[5]);"),
            AC)
      << why();
}

TEST_P(Resources, EightJvmsAtOnce) {
  problem_.limits.run.memory = MiB(32);
  const Job job{problem_, source("java", shared().config.languages.get("java").probe)};
  std::vector<Verdict> verdicts(8);
  Pool(site_, 8).for_each(verdicts.size(), [&](Worker& worker, std::size_t index) {
    verdicts[index] = judge(worker, job).verdict;
  });
  EXPECT_THAT(verdicts, Each(AC));
}

TEST_P(Resources, SeventyPercentOfTheTimeLimitAlwaysPasses) {
  problem_.limits.run.time = 500ms;
  const Job job{problem_, source("c", "#include <stdio.h>\n#include <time.h>\nint main(void) {" +
                                          burn(350) + "}")};
  std::vector<Verdict> verdicts(20);
  Pool(site_, Processors().cores).for_each(verdicts.size(), [&](Worker& worker, std::size_t index) {
    verdicts[index] = judge(worker, job).verdict;
  });
  EXPECT_THAT(verdicts, Each(AC));
}

TEST_P(Resources, OnlyARunJustOverTheLimitIsRepeated) {
  problem_.limits.run.time = 1s;
  EXPECT_EQ(c(burn(1020)), TLE);
  EXPECT_EQ(test().runs, 3);
  EXPECT_EQ(c("for (;;) {}"), TLE);
  EXPECT_EQ(test().runs, 1);
  EXPECT_EQ(test().signal, 0);
  EXPECT_FALSE(test().wall_timeout);
}

TEST_P(Resources, SleepingOrWaitingIsWallTime) {
  problem_.limits.run.time = 100ms;
  for (const char* body :
       {"sleep(999);", "int p[2]; char b; if (!pipe(p)) return read(p[0], &b, 1);"}) {
    EXPECT_EQ(c(body), TLE);
    EXPECT_TRUE(test().wall_timeout);
    EXPECT_THAT(test().message, StartsWith("wall time"));
  }
}

TEST_P(Resources, ChildrensTimeAddsUp) {
  problem_.limits.run.time = 500ms;
  EXPECT_EQ(c("for (int i = 0; i < 4; i++) if (!fork()) { while (clock() < 300000) {} _exit(0); }"
              "while (wait(0) > 0) {} puts(\"3\");",
              "#include <sys/wait.h>"),
            TLE);
}

TEST_P(Resources, EndlessOutputIsOleAndWhatIsKeptIsCapped) {
  EXPECT_EQ(c("for (;;) puts(\"still going\");"), OLE);
  EXPECT_EQ(test().output.size(), KiB(16).size() + 3);
}

TEST_P(Resources, StandardErrorDoesNotChangeTheVerdict) {
  EXPECT_EQ(c("fputs(\"start\", stderr); for (int i = 0; i < 20000; i++) "
              "fprintf(stderr, \"%1000d\", i); puts(\"3\");"),
            AC);
  EXPECT_THAT(test().errors, StartsWith("start"));
  EXPECT_LT(test().errors.size(), 5000);
}

TEST_P(Resources, AProblemCanGiveALanguageMoreTime) {
  problem_.limits.run.time = 200ms;
  const std::string slow = "import time\nwhile time.process_time() < 0.4: pass\nprint(3)";
  EXPECT_EQ(verdict("python", slow), TLE);
  problem_.limits.time_factors["python"] = 4;
  EXPECT_EQ(verdict("python", slow), AC);
  EXPECT_EQ(c(burn(400)), TLE);
}

}  // namespace
}  // namespace gavel::testing
