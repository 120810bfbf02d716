#include "judge/explain/crash.hpp"

#include <fmt/core.h>

#include "judge/web/words.hpp"
#include "tests/judging/fixture.hpp"

namespace gavel::testing {
namespace {

// The input chooses the fault. A fault stands on the line of its number.
constexpr const char* kFaults = R"(#include <cassert>
#include <cstdio>
#include <set>
#include <vector>
int h[5], g[5], k, one = 1; std::vector<int> v(3), none; int* null;
int endless(int n) { return n < 0 ? 0 : endless(n + 1) % 7 + endless(n + 2); }
int silent(int n) { if (n == 0) return 1; }
int huge() { volatile char a[100 << 20]; for (auto& c : a) c = 1; return a[k]; }
int deep(int n) { if (n == 0) return 0; int a[1] = {n}, b[1] = {n}, c[1] = {n}; return deep(n - 1) % 7 + a[0] + b[0] - c[0]; }
int main() { if (scanf("%d", &k) != 1) return 0; int x = k;
  if (k == 11) h[k - 6] = g[one];
  if (k == 12) x = h[one] + g[-one];
  if (k == 13) v[k] = 1;
  if (k == 14) { int* p = new int[4]; p[k - 10] = 1; }
  if (k == 15) *null = 1;
  if (k == 16) { auto at = v.begin(); v.resize(100); x = *at; }
  if (k == 17) x = none.back();
  if (k == 18 || k == 19) x = k * 2000000000;
  if (k == 19) x = k / (one - 1);
  if (k == 20) x = one << (k * 2);
  if (k == 21) assert(k == 0);
  if (k == 22) x = v.at(k);
  if (k == 23) { for (int i = 0; i < 9999; i++) fputs("debugging\n", stderr); __builtin_abort(); }
  if (k == 24) for (volatile int i = 0;;) i = 1;
  if (k == 25) { v.reserve(9); x = *v.end(); }
  if (k == 26) { std::set<int> s{1, 2}; for (int each : s) s.erase(each); }
  if (k == 6) x = endless(1);
  if (k == 7) x = silent(k);
  if (k == 8) x = huge();
  if (k == 9) { x = deep(900000); for (;;) none.push_back(x); }
  printf("%d\n", x);
}
)";

class Crashes : protected Judging {
 protected:
  using Judging::Judging;

  std::string said(const std::string& language, std::string_view text, Verdict verdict,
                   std::string_view input = "secret\n") {
    set_test(input, "3\n");
    const auto crash =
        find_crash(judge_, problem_, source(language, text), problem_.tests[0], verdict);
    if (!crash) return "";
    EXPECT_THAT(crash->message, HasSubstr(fmt::format("line {} ", crash->line)));
    EXPECT_THAT(chinese_.message(crash->message), Not(::testing::ContainsRegex("[a-z] [a-z]")));
    return crash->message;
  }

  std::string fault(int number, Verdict verdict) {
    return said("cpp", kFaults, verdict, std::to_string(number));
  }

  gavel::Words chinese_{"zh"};
};

class CrashTest : public OneWorker, protected Crashes {
 protected:
  CrashTest() : Crashes(worker_) {}
};

class CrashOnEachBackend : public EachBackend, protected Crashes {
 protected:
  CrashOnEachBackend() : Crashes(worker_) {}
};
GAVEL_ON_EACH_BACKEND(CrashOnEachBackend);

TEST_F(CrashTest, NamesTheArray) {
  EXPECT_EQ(fault(11, WA), "line 11 writes past the end of `h`");
  EXPECT_EQ(fault(12, WA), "line 12 reads before the start of `g`");
  EXPECT_EQ(fault(13, WA), "line 13 writes outside the bounds of `v`");
  EXPECT_EQ(fault(14, WA), "line 14 writes past the end of `p`");
  EXPECT_EQ(fault(25, WA), "line 25 reads past the end of an array");
}

TEST_F(CrashTest, TellsFaultsApart) {
  EXPECT_EQ(fault(7, RE), "the function at line 7 ends without returning a value");
  EXPECT_EQ(fault(15, RE), "line 15 uses a null pointer");
  EXPECT_THAT(fault(16, WA), HasSubstr("line 16 uses memory that was freed"));
  EXPECT_THAT(fault(26, RE), HasSubstr("line 26 uses memory that was freed"));
  EXPECT_EQ(fault(17, RE), "line 17 takes an element from an empty container");
  EXPECT_THAT(fault(20, WA), HasSubstr("line 20 shifts by"));
  EXPECT_EQ(fault(21, RE), "line 21 has an assertion that fails");
  EXPECT_THAT(fault(22, RE), HasSubstr("line 22 throws `std::out_of_range`"));
  EXPECT_EQ(fault(0, WA), "");
}

TEST_F(CrashTest, BlamesAnOverflowOnlyWhenNothingWorseFollows) {
  EXPECT_THAT(fault(18, WA), HasSubstr("line 18 overflows"));
  EXPECT_EQ(fault(18, RE), "");
  EXPECT_EQ(fault(19, RE), "line 19 divides by zero");
}

TEST_F(CrashTest, HearsAProgramThatFloodsItsLog) {
  EXPECT_EQ(fault(23, RE), "line 23 aborts the program");
}

TEST_F(CrashTest, FindsTheLineOfAHang) {
  problem_.limits.run.time = 200ms;
  EXPECT_EQ(fault(24, TLE), "line 24 was running when the time ran out");
  EXPECT_EQ(said("python", "x = 1\nwhile x: x = 2\n", TLE),
            "line 2 was running when the time ran out");
}

TEST_P(CrashOnEachBackend, BlamesTheStackOnlyIfTheJudgedProgramFilledIt) {
  EXPECT_EQ(fault(6, MLE), "line 6 recurses too deeply, perhaps without end");
  EXPECT_EQ(fault(8, MLE), "line 8 declares a local array that is too large");
  EXPECT_EQ(fault(9, MLE), "");
  EXPECT_EQ(fault(9, WA), "");
}

TEST_F(CrashTest, CountsLinesOfTheStudentsOwnText) {
  problem_.input_file = "in.txt";
  problem_.output_file = "out.txt";
  problem_.supplements["c"] = {
      {{"main.c", shared().store.put("void f(int*);\nint main() { int a[2]; f(a); }\n")}},
      "#include <stdio.h>\n\n\n"};
  EXPECT_EQ(said("c",
                 "void f(int* to) {\n  for (int i = 0; i < 9999; i++) puts(\"debugging\");\n"
                 "  fscanf(fopen(\"in.txt\", \"r\"), \"%d\", &to[2]);\n}\n",
                 RE, "5\n"),
            "line 3 writes past the end of `to`");
}

TEST_F(CrashTest, TalksToAnInteractor) {
  problem_.interactor = {source("python", "print(15, flush=True)\nopen(0).read()\nexit(43)\n")};
  EXPECT_EQ(fault(0, RE), "line 15 uses a null pointer");
}

TEST_F(CrashTest, FollowsPasses) {
  problem_.passes = 2;
  problem_.checker = {source(
      "python", "import sys\nopen(sys.argv[3] + '/nextpass.in', 'w').write('15')\nexit(42)\n")};
  EXPECT_EQ(fault(0, RE), "line 15 uses a null pointer");
}

TEST_F(CrashTest, GivesPythonsLineAndType) {
  for (const char* language : {"python", "pypy"}) {
    if (const auto obstacle = shared().config.languages.get(language).obstacle()) {
      GTEST_SKIP() << "NOT TESTED: " << *obstacle;
    }
    EXPECT_EQ(said(language,
                   "import heapq, sys\nsys.stderr.write('x' * 99999)\ndef f():\n"
                   "    heapq.heappop([])\nif __name__ == '__main__':\n    f()\n",
                   RE),
              "line 4 throws `IndexError`: an index is out of range");
    EXPECT_EQ(said(language, "raise SystemExit(3)\n", RE), "");
  }
}

TEST_F(CrashTest, GivesJavasLineAndType) {
  if (const auto obstacle = shared().config.languages.get("java").obstacle()) {
    GTEST_SKIP() << "NOT TESTED: " << *obstacle;
  }
  const char* program = R"(class Sum { public static void main(String[] args) {
    String word = new java.util.Scanner(System.in).next(); System.err.print("x".repeat(99999));
    if (word.equals("own")) throw new RuntimeException(word) {};
    Integer.parseInt(word);
  }})";
  EXPECT_EQ(said("java", program, RE),
            "line 4 throws `NumberFormatException`: the text is not a number of that type");
  EXPECT_EQ(said("java", program, RE, "own"), "line 3 throws an exception that nothing catches");
}

TEST_F(CrashTest, PassesOnNoTextOfTheProgram) {
  EXPECT_EQ(said("python", "raise KeyError(input())", RE),
            "line 1 throws `KeyError`: the key is not there");
  EXPECT_EQ(said("python", "raise type(input(), (Exception,), {'__module__': 'builtins'})", RE),
            "line 1 throws an exception that nothing catches");
  EXPECT_EQ(said("c", "int main() {\n#line 1 \"secret\"\nreturn *(volatile int*)0; }\n", RE), "");

  const char* forger =
      "import os, sys\nfor fd in range(2, 9):\n"
      "    try: os.write(fd, sys.stdin.buffer.peek())\n    except OSError: pass\nos._exit(1)\n";
  EXPECT_EQ(said("python", forger, RE,
                 "@fault heap-buffer-overflow secret\n@note READ of size 'secret' \n"
                 "@at main.py:2:99999\n"),
            "line 2 reads outside the bounds of an array");
  EXPECT_EQ(said("python", forger, RE, "@fault secret\n@at main.py:2\n"), "");
  EXPECT_EQ(said("python", forger, RE, "@fault abort\n@at main.py:12345\n"), "");
}

TEST_F(CrashTest, LetsAnInterruptionThrough) {
  worker_.interrupt();
  EXPECT_THROW(fault(11, WA), sandbox::Interrupted);
}

TEST(CheckedLanguages, AreDroppedWithTheirCommands) {
  Languages languages;
  EXPECT_TRUE(can_find_crash(languages.get("cpp17"), WA));
  EXPECT_FALSE(can_find_crash(languages.get("python"), WA));
  EXPECT_FALSE(can_find_crash(languages.get("go"), RE));
  languages.merge(Yaml::parse("cpp17: {compile: [/usr/bin/clang++]}", "test"), std::nullopt);
  EXPECT_FALSE(can_find_crash(languages.get("cpp17"), WA));
}

}  // namespace
}  // namespace gavel::testing
