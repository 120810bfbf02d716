#include <fcntl.h>

#include <csignal>
#include <future>

#include "judge/service/views.hpp"
#include "tests/judging/fixture.hpp"
#include "tests/support/process.hpp"

namespace gavel::testing {
namespace {

class Checking : public JudgingTest {
 protected:
  void set_checker(const std::string& body) {
    problem_.checker = JuryProgram{
        source("python",
               "import os, sys\n"
               "def write(name, text): print(text, file=open(sys.argv[3] + name, 'w'))\n" +
                   body)};
  }

  // Kills the sandbox the next `times` times that it runs `sleep`.
  Verdict judge_while_killing(int times) {
    auto judging = std::async(std::launch::async,
                              [&] { return c("if (system(\"sleep 1\")) return 1; puts(\"3\");"); });
    for (pid_t last = 0; times > 0; --times) {
      eventually([&] {
        const std::vector<pid_t> family = descendants(getpid());
        if (family.size() < 4 || family[0] == last ||
            try_read_at(AT_FDCWD, "/proc/" + std::to_string(family.back()) + "/comm") !=
                "sleep\n") {
          return false;
        }
        last = family[0];
        return kill(last, SIGKILL) == 0;
      });
    }
    return judging.get();
  }
};

TEST_F(Checking, StopsAtTheFirstFailureUnlessAskedForAll) {
  problem_.tests.insert(problem_.tests.end(), 2, problem_.tests[0]);
  problem_.tests[1].answer = site_.store.put("4\n");
  EXPECT_EQ(verdict("c", kSumInC), WA);
  ASSERT_EQ(report_.tests.size(), 2);
  EXPECT_EQ(report_.tests[1].message, "line 1: expected 4, got 3");
  const Report all = judge(worker_, {problem_, source("c", kSumInC), true});
  EXPECT_EQ(all.verdict, WA);
  EXPECT_EQ(all.tests.size(), 3);
}

TEST_F(Checking, TheLocaleIsUtf8) {
  set_test("世界\n", "你好 2\n");
  EXPECT_EQ(verdict("python", "print('你好', len(input()))"), AC);
  EXPECT_EQ(java("System.out.println(\"你好 \" + new Scanner(System.in).next().length());"), AC);
}

TEST_F(Checking, BinaryOutputIsShownEscaped) {
  EXPECT_EQ(c("fwrite(\"\\xFF\\xFE\", 1, 3, stdout);"), WA);
  const json::object view = test_view(test(), kStaff);
  EXPECT_EQ(view.at("message"), "line 1: expected 3, got \\xFF\\xFE\\x00");
  EXPECT_EQ(view.at("output"), "\\xFF\\xFE\\x00");
}

TEST_F(Checking, AProgramMayUseItsFolderAndDevStdin) {
  EXPECT_EQ(verdict("python",
                    "open('t', 'w').write(open('/dev/stdin').read())\n"
                    "open('/dev/stdout', 'w').write(str(sum(map(int, open('t').read().split()))))"),
            AC)
      << why();
  EXPECT_EQ(c("puts(\"3\"); return system(\"pause\") * 0;"), AC);
}

TEST_F(Checking, NeitherTheCompilerNorTheProgramFindsTheAnswer) {
  const std::string answer = site_.store.root() / site_.store.path_of(problem_.tests[0].answer);
  EXPECT_EQ(c("printf(\"%d\",\n#include \"" + answer + "\"\n);"), CE);
  EXPECT_THAT(report_.compile.log, HasSubstr("No such file"));
  set_checker("sys.exit(42 if input() == '0' else 43)");
  problem_.tests.push_back(problem_.tests[0]);
  problem_.tests[1].arguments = {"again"};
  EXPECT_EQ(verdict("python", "import os\nprint(sum(map(os.path.exists, ['" + answer +
                                  "', '/run/test/answer', '/private'])))"),
            AC);
}

TEST_F(Checking, ACheckerGetsTheTestAndItsMessagesAreKept) {
  problem_.tests[0].checker_arguments = {"strict"};
  set_checker(
      "write('teammessage.txt', 'too big')\n"
      "write('judgemessage.txt', [open(sys.argv[1]).read(), open(sys.argv[2]).read(), "
      "sys.argv[4]])\n"
      "sys.exit(42 if int(input()) < 10 else 43)");
  EXPECT_EQ(c("puts(\"7\");"), AC) << why();
  EXPECT_EQ(c("puts(\"70\");"), WA);
  EXPECT_EQ(test().message, "too big");
  EXPECT_EQ(test().judge_message, "['1 2\\n', '3\\n', 'strict']");
}

TEST_F(Checking, OnlyAPlainAcceptanceOfTheAnswerItselfIsRemembered) {
  const auto asks_again = [&](const std::string& program) {
    c(program);
    const std::string first = test().judge_message;
    c(program);
    return first != test().judge_message;
  };
  const std::string chance = "write('judgemessage.txt', os.urandom(9).hex())\n";
  set_checker(chance +
              "sys.exit(42 if sys.argv[4:] == [] and open(sys.argv[1]).read(1) == '1' else 43)");
  EXPECT_FALSE(asks_again("puts(\"3\");"));
  EXPECT_EQ(report_.verdict, AC);
  EXPECT_TRUE(asks_again("puts(\"3 \");"));

  problem_.tests[0].checker_arguments = {"strict"};
  EXPECT_TRUE(asks_again("puts(\"3\");"));
  EXPECT_EQ(report_.verdict, WA);
  set_test("2 1\n", "3\n");
  EXPECT_EQ(c("puts(\"3\");"), WA);
  set_test("1 2\n", "3\n");
  set_checker("sys.exit(43)");
  EXPECT_EQ(c("puts(\"3\");"), WA);
  set_checker(chance + "write('score_multiplier.txt', 0.5)\nsys.exit(42)");
  EXPECT_TRUE(asks_again("puts(\"3\");"));
}

TEST_F(Checking, ACheckersLinksAndPipesAreNotRead) {
  set_checker(
      "os.symlink('/etc/passwd', sys.argv[3] + 'teammessage.txt')\n"
      "os.mkfifo(sys.argv[3] + 'judgemessage.txt')\nsys.exit(43)");
  EXPECT_EQ(verdict("c", kSumInC), WA);
  EXPECT_EQ(test().message + test().judge_message, "");
}

TEST_F(Checking, ACheckerMayAwardAPart) {
  problem_.scored = true;
  problem_.tests[0].points = 50;
  problem_.tests.push_back(problem_.tests[0]);
  set_checker("write(*input().split())\nsys.exit(42)");
  EXPECT_EQ(c("puts(\"score_multiplier.txt 0.25\");"), AC);
  EXPECT_EQ(report_.score->points, 25);
  EXPECT_EQ(c("puts(\"score.txt 20\");"), AC);
  EXPECT_EQ(report_.score->points, 40);
  EXPECT_EQ(c("puts(\"score.txt 51\");"), JE);
}

TEST_F(Checking, AFailingCheckerIsAJudgeError) {
  problem_.limits.checker.time = 300ms;
  for (const char* body : {"sys.exit(0)", "os.abort()", "while True: pass", "not python ("}) {
    set_checker(body);
    EXPECT_EQ(verdict("c", kSumInC), JE) << body;
    EXPECT_THAT(report_.fault, HasSubstr("the checker"));
    EXPECT_FALSE(report_view(report_, kStudent).contains("fault"));
  }
}

TEST_F(Checking, AMissingAnswerIsAJudgeError) {
  problem_.tests[0].answer.size += Bytes{1};
  EXPECT_EQ(verdict("c", kSumInC), JE);
  EXPECT_THAT(report_.fault, HasSubstr("missing or damaged"));
}

TEST_F(Checking, ASandboxThatCannotStartIsAJudgeError) {
  site_.sandbox_program = "/usr/bin/false";
  Worker broken(site_, worker_.processor());
  const Report report = judge(broken, {problem_, source("c", "int main(void) { return 9; }")});
  EXPECT_EQ(report.verdict, JE);
  EXPECT_THAT(report.fault, HasSubstr("cannot start"));
}

TEST_F(Checking, AKilledSandboxIsRetriedAndThenAJudgeError) {
  EXPECT_EQ(judge_while_killing(2), AC) << why();
  EXPECT_EQ(judge_while_killing(3), JE);
  EXPECT_EQ(verdict("c", kSumInC), AC);
}

}  // namespace
}  // namespace gavel::testing
