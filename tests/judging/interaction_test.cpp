#include "tests/judging/fixture.hpp"

namespace gavel::testing {
namespace {

// Sends the test's input, and wants its sum back.
constexpr const char* kAsk =
    "import os, sys, time\nprint(open(sys.argv[1]).read(), end='', flush=True)\n";
constexpr const char* kDecide = "sys.exit(42 if sys.stdin.readline() == '3\\n' else 43)\n";

class Interaction : public JudgingOnEachBackend {
 protected:
  void set_interactor(const std::string& text, Convention convention = Convention::kattis) {
    problem_.interactor = {source("python", text), convention};
  }
};
GAVEL_ON_EACH_BACKEND(Interaction);

TEST_P(Interaction, TheInteractorDecides) {
  set_interactor(kAsk + std::string(kDecide));
  EXPECT_EQ(verdict("c", kSumInC), AC) << why();
  EXPECT_EQ(verdict("python", "print(sum(map(int, open('/dev/stdin').readline().split())))"), AC);
  EXPECT_EQ(c("puts(\"4\");"), WA);
}

TEST_P(Interaction, AnInteractorMayEndTheInputAndGoOnListening) {
  set_interactor(kAsk +
                 std::string("os.close(1)\nos._exit(42 if sys.stdin.read() == '3\\n' else 43)"));
  EXPECT_EQ(verdict("python", "print(sum(map(int, open(0).read().split())))"), AC) << why();
}

TEST_P(Interaction, ARejectionStandsWhateverTheProgramDoesNext) {
  problem_.interactor = {source("c",
                                "#include <stdio.h>\nint main(void) { getchar(); puts(\"-1\"); "
                                "fflush(stdout); return 43; }")};
  problem_.tests.resize(200, problem_.tests[0]);
  for (std::size_t index = 0; index < 200; ++index)
    problem_.tests[index].arguments = {std::to_string(index)};
  for (const char* next : {"getchar(); abort();", "abort();",
                           "while (getchar() != EOF) {} return 1;", "for (;;) puts(\"more\");"}) {
    const Report report =
        judge(worker_, {problem_,
                        source("c", std::string("#include <stdio.h>\n#include <stdlib.h>\n"
                                                "int main(void) { puts(\"4\"); fflush(stdout); ") +
                                        next + "}"),
                        true});
    EXPECT_EQ(std::ranges::count(report.tests, WA, &TestResult::verdict), 200)
        << next << report.fault;
  }
}

TEST_P(Interaction, AProgramThatEndsFirstIsJudgedByHowItEnded) {
  set_interactor(kAsk + std::string(kDecide));
  problem_.limits.run.time = 300ms;
  EXPECT_EQ(c("return 0;"), WA);
  EXPECT_EQ(c("abort();"), RE);
  EXPECT_EQ(c("for (;;) {}"), TLE);
  EXPECT_EQ(c("puts(\"3\"); fflush(stdout); return 1;"), RE);
  EXPECT_EQ(c("for (long i = 0; i < sizeof a; i++) a[i] = 1;", "volatile char a[99 << 20];"), MLE);
}

TEST_P(Interaction, ADeadlockOrASleepIsTle) {
  set_interactor(kAsk + std::string(kDecide));
  problem_.limits.run.time = 100ms;
  for (const char* body : {"puts(\"3\"); while (getchar() != EOF) {}", "sleep(99);"}) {
    EXPECT_EQ(c(body), TLE) << why();
    EXPECT_TRUE(test().wall_timeout);
  }
}

TEST_P(Interaction, ASlowInteractorIsNotTheStudentsTime) {
  problem_.limits.run.time = 100ms;
  set_interactor("import time\ntime.sleep(1.5)\nwhile time.process_time() < 1.5: pass\n" +
                 std::string(kAsk) + kDecide);
  EXPECT_EQ(verdict("c", kSumInC), AC) << why();
  EXPECT_LT(test().cpu, 50ms);
}

TEST_P(Interaction, AFailingInteractorIsAJudgeErrorAndTheNextJobRuns) {
  problem_.limits.checker.time = 300ms;
  for (const char* body : {"sys.exit(0)", "os.abort()", "while True: pass", "time.sleep(99)"}) {
    set_interactor(kAsk + std::string(body));
    EXPECT_EQ(verdict("c", kSumInC), JE) << body;
    EXPECT_THAT(report_.fault, HasSubstr("the interactor"));
  }
  set_interactor(kAsk + std::string(kDecide));
  EXPECT_EQ(verdict("c", kSumInC), AC);
}

TEST_P(Interaction, ATestlibInteractorHandsItsNotesToTheChecker) {
  set_interactor(kAsk + std::string("open(sys.argv[2], 'w').write(input())"), Convention::testlib);
  problem_.checker = {source("python", "import sys\nsys.exit(open(sys.argv[2]).read() != '3')"),
                      Convention::testlib};
  EXPECT_EQ(verdict("c", kSumInC), AC) << why();
  EXPECT_EQ(c("puts(\"4\");"), WA);
}

TEST_P(Interaction, PassesShareOnlyWhatTheCheckerHandsOn) {
  problem_.passes = 2;
  problem_.checker = {source("python", R"(import os, sys
said, state = input(), sys.argv[3] + 'state'
if not os.path.exists(state):
    open(state, 'w').write('first')
    open(sys.argv[3] + 'nextpass.in', 'w').write(said + ' 10\n')
    sys.exit(42)
open(state, 'a').write('second')
if said == 'again': open(sys.argv[3] + 'nextpass.in', 'w')
sys.exit(42 if said in ('13', 'again') and open(sys.argv[1]).read().endswith(' 10\n') else 43))")};
  EXPECT_EQ(verdict("c", kSumInC), AC) << why();
  EXPECT_EQ(verdict("python",
                    "import os\nprint(13 if os.path.exists('/tmp/t') else 3)\nopen('/tmp/t', 'w')"),
            WA);
  EXPECT_EQ(c("puts(\"again\");"), JE);
  EXPECT_THAT(report_.fault, HasSubstr("more than 2 passes"));
}

}  // namespace
}  // namespace gavel::testing
