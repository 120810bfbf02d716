#include "tests/judging/fixture.hpp"

namespace gavel::testing {
namespace {

// Sends the test's input, and wants its sum back.
constexpr const char* kAsk =
    "import os, sys, time\nprint(open(sys.argv[1]).read(), end='', flush=True)\n";
constexpr const char* kDecide = "sys.exit(42 if sys.stdin.readline() == '3\\n' else 43)\n";

struct OwnWorker {
  explicit OwnWorker(Limits limits) : site(make_site(limits)) {}

  Site site;
  Worker worker{site, Processors().ids[0]};
};

using Way = std::tuple<Limits, Recording>;

// Each case runs with and without cgroups, and with direct pipes and through the relay.
class Interaction : public ::testing::TestWithParam<Way>, private OwnWorker, protected Judging {
 protected:
  Interaction() : OwnWorker(std::get<Limits>(GetParam())), Judging(worker) {
    procedure_.recording = std::get<Recording>(GetParam());
  }

  void SetUp() override {
    if (std::get<Limits>(GetParam()) == Limits::from_cgroup &&
        !shared().cgroups.obstacle().empty()) {
      GTEST_SKIP() << "NOT TESTED WITH A CGROUP: " << shared().cgroups.obstacle();
    }
  }

  std::string if_recorded(const std::string& text) const {
    return procedure_.recording == Recording::on ? text : "";
  }

  void set_interactor(const std::string& text, Convention convention = Convention::kattis) {
    problem_.interactor = {source("python", text), convention};
  }
};

std::string name_of(const ::testing::TestParamInfo<Way>& way) {
  return std::string(std::get<Limits>(way.param) == Limits::from_cgroup ? "cgroup" : "polling") +
         (std::get<Recording>(way.param) == Recording::on ? "_recorded" : "");
}

INSTANTIATE_TEST_SUITE_P(, Interaction,
                         ::testing::Combine(::testing::Values(Limits::from_cgroup,
                                                              Limits::by_polling),
                                            ::testing::Values(Recording::off, Recording::on)),
                         name_of);

TEST_P(Interaction, TheInteractorDecides) {
  set_interactor(kAsk + std::string(kDecide));
  EXPECT_EQ(verdict("c", kSumInC), AC) << why();
  EXPECT_EQ(test().transcript, if_recorded("< 1 2\n> 3\n"));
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
        judge(judge_,
              {.problem = problem_,
               .source = source("c", std::string("#include <stdio.h>\n#include <stdlib.h>\n"
                                                 "int main(void) { puts(\"4\"); fflush(stdout); ") +
                                         next + "}"),
               .all_tests = true,
               .procedure = procedure_});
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

TEST_P(Interaction, ALongConversationIsNoDeadlockAndItsStartIsRecorded) {
  set_interactor(R"(import sys
for turn in range(10000):
    print(turn, flush=True)
    if input() != str(turn): sys.exit(43)
sys.exit(42))");
  EXPECT_EQ(c("for (int n; scanf(\"%d\", &n) == 1; fflush(stdout)) printf(\"%d\\n\", n);"), AC)
      << why();
  std::string whole;
  for (int turn = 0; turn < 10000; ++turn) {
    whole += "< " + std::to_string(turn) + "\n> " + std::to_string(turn) + "\n";
  }
  EXPECT_EQ(test().transcript, if_recorded(whole.substr(0, KiB(64).size()) + "..."));
}

TEST_P(Interaction, MoreThanAPipeHoldsArrivesWhole) {
  set_interactor(R"(import sys
text = ''.join(map(str, range(700000))) + '\n'
print(text, end='', flush=True)
sys.exit(42 if sys.stdin.read() == text else 43))");
  EXPECT_EQ(verdict("python", "import time\ntime.sleep(0.2)\nprint(input())"), AC) << why();
}

TEST_P(Interaction, PassesAreRecordedInTurn) {
  problem_.passes = 2;
  set_interactor(kAsk + std::string(R"(if input() == '3':
    open(sys.argv[3] + 'nextpass.in', 'w').write('3 10\n')
sys.exit(42))"));
  EXPECT_EQ(verdict("python", "print(sum(map(int, input().split())), end='')"), AC) << why();
  EXPECT_EQ(test().transcript, if_recorded("< 1 2\n> 3\n---\n< 3 10\n> 13"));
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
