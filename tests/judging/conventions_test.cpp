#include <cmath>

#include "tests/judging/fixture.hpp"

namespace gavel::testing {
namespace {

using enum Convention;

// The one test is worth 40 points. Its answer is 3.
class Conventions : public JudgingTest {
 protected:
  Conventions() {
    problem_.scored = true;
    problem_.tests[0].points = 40;
  }

  // The verdict and score for an output.
  std::string with(Convention convention, const std::string& checker, const std::string& output) {
    problem_.checker = {
        source("python",
               "import os, sys\nargs = sys.argv\nread = lambda name: open(name).read().strip()\n" +
                   checker),
        convention};
    const Verdict got = c("puts(\"" + output + "\");");
    return std::string(code(got)) +
           (report_.score ? " " + std::to_string(std::lround(report_.score->points)) : "");
  }
};

TEST_F(Conventions, TestlibTakesInputOutputAnswer) {
  const std::string checker =
      "assert read(args[1]) == '1 2' and read(args[3]) == '3'\n"
      "code, *words = read(args[2]).split()\nprint(*words, file=sys.stderr)\nsys.exit(int(code))";
  EXPECT_EQ(with(testlib, checker, "0 ok"), "AC 40");
  EXPECT_EQ(with(testlib, checker, "1 wrong answer too small"), "WA 0");
  EXPECT_EQ(test().message, "wrong answer too small");
  EXPECT_EQ(with(testlib, checker, "2 wrong output format"), "PE 0");
  EXPECT_EQ(with(testlib, checker, "3 FAIL"), "JE");
  EXPECT_EQ(with(testlib, checker, "7 points 10 so far"), "WA 10");
  EXPECT_EQ(with(testlib_percent, checker, "7 points 50"), "WA 20");
  EXPECT_EQ(with(testlib_fraction, checker, "7 points 0.5"), "WA 20");
  EXPECT_EQ(with(testlib_fraction, checker, "7 points 1"), "AC 40");
  EXPECT_EQ(with(testlib_fraction, checker, "25 partially correct (25) close"), "WA 10");
}

TEST_F(Conventions, HustojTakesInputAnswerOutput) {
  const std::string checker =
      "assert read(args[2]) == '3'\nif read(args[3]) == 'crash': "
      "os.abort()\nsys.exit(int(read(args[3])))";
  EXPECT_EQ(with(hustoj, checker, "0"), "AC 40");
  EXPECT_EQ(with(hustoj, checker, "9"), "WA 0");
  EXPECT_EQ(with(hustoj, checker, "crash"), "JE");
  EXPECT_EQ(with(hustoj_percent, checker, "75"), "WA 30");
  EXPECT_EQ(with(hustoj_percent, checker, "100"), "AC 40");
}

TEST_F(Conventions, TheOthersThatHydroNames) {
  EXPECT_EQ(with(qduoj, "sys.exit(int(read(args[2])))", "0"), "AC 40");
  EXPECT_EQ(with(qduoj, "sys.exit(int(read(args[2])))", "1"), "WA 0");
  EXPECT_EQ(with(qduoj, "sys.exit(int(read(args[2])))", "255"), "JE");
  const std::string by_name =
      "assert read('input') + read('answer') == '1 23'\nprint(read('user_out'))";
  EXPECT_EQ(with(syzoj, by_name, "50"), "WA 20");
  EXPECT_EQ(with(syzoj, by_name, "many"), "JE");
  const std::string files = "open(args[5], 'w').write(str(min(int(args[4]), int(read(args[2])))))";
  EXPECT_EQ(with(lemon, files, "7"), "WA 7");
  EXPECT_EQ(with(lemon, files, "99"), "AC 40");
}

TEST_F(Conventions, NamedFilesReplaceTheStandardStreams) {
  problem_.input_file = "sum.in";
  problem_.output_file = "sum.out";
  EXPECT_EQ(c("int a, b; puts(\"debug\"); fflush(stdout); if (freopen(\"sum.in\", \"r\", stdin) && "
              "freopen(\"sum.out\", \"w\", stdout) &&"
              " scanf(\"%d %d\", &a, &b)) printf(\"%d\", a + b);"),
            AC)
      << why();
  EXPECT_EQ(java("try (var out = new java.io.PrintWriter(\"sum.out\")) { out.println(3); }"), AC)
      << why();
  EXPECT_EQ(c("puts(\"3\");"), WA);
  EXPECT_EQ(c("FILE* out = fopen(\"sum.out\", \"w\"); for (;;) fputs(\"more and more\", out);"),
            OLE);
}

TEST_F(Conventions, TheProblemSuppliesCodeAndFiles) {
  const FileStore& store = site_.store;
  problem_.supplements["c"] = {
      {{"main.c",
        store.put("#include <stdio.h>\nint f(void);\nint main(void) { printf(\"%d\", f()); }")}}};
  EXPECT_EQ(verdict("c", "int f(void) { return 3; }"), AC) << why();
  problem_.supplements["python"] = {{{"table", store.put("1")}}, "two = 2\n", "\nprint(f())"};
  problem_.tests[0].files["extra"] = store.put("0");
  EXPECT_EQ(verdict("python",
                    "\xEF\xBB\xBF"
                    "def f(): return two + int(open('table').read()) + int(open('extra').read())"),
            AC)
      << why();
}

}  // namespace
}  // namespace gavel::testing
