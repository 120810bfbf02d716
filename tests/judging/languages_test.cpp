#include <algorithm>

#include "tests/judging/fixture.hpp"

namespace gavel::testing {
namespace {

struct Programs {
  std::string language;
  std::string sum;
  std::string endless;
  std::string growing;
  std::string crashing;
  std::string malformed;
};

void PrintTo(const Programs& programs, std::ostream* out) {
  *out << programs.language;
}

Programs c_programs(const std::string& language) {
  const auto program = [](const std::string& body) {
    return "#include <stdio.h>\n#include <stdlib.h>\nint main(void) {" + body + "}";
  };
  return {language,
          program(R"(int a, b; if (scanf("%d %d", &a, &b) == 2) printf("%d\n", a + b);)"),
          program("for (volatile int on = 1; on;) {}"),
          program("for (;;) *(volatile char*)malloc(1000) = 1;"),
          program("abort();"),
          program("int a = ;")};
}

Programs java_programs() {
  const auto program = [](const std::string& body) {
    return "import java.util.*; class Main { public static void main(String[] args) {" + body +
           "}}";
  };
  return {
      "java",
      program("var in = new Scanner(System.in); System.out.println(in.nextInt() + in.nextInt());"),
      program("for (;;) {}"),
      program("var all = new ArrayList<int[]>(); for (;;) all.add(new int[1000]);"),
      program("throw new IllegalStateException();"),
      program("int a = ;")};
}

Programs python_programs(const std::string& language) {
  return {language,
          "print(sum(map(int, input().split())))",
          "while True: pass",
          "kept = []\nwhile True: kept.append([1] * 1000)",
          "1 / 0",
          "a = "};
}

Programs go_programs() {
  const auto program = [](const std::string& body, const std::string& imports = "") {
    return "package main\n" + imports + "\nfunc main() {" + body + "}";
  };
  return {"go",
          program("var a, b int; fmt.Scan(&a, &b); fmt.Println(a + b)", R"(import "fmt")"),
          program("for {}"),
          program("var all [][]int; for { all = append(all, []int{1, 999: 1}) }"),
          program("panic(1)"),
          program("a := ")};
}

Programs rust_programs() {
  const auto program = [](const std::string& body) { return "fn main() {" + body + "}"; };
  return {"rust",
          program(R"(let mut line = String::new();
                     std::io::stdin().read_line(&mut line).unwrap();
                     let numbers = line.split_whitespace().map(|word| word.parse::<i32>().unwrap());
                     println!("{}", numbers.sum::<i32>());)"),
          program("loop {}"),
          program("let mut all = vec![]; loop { all.push(vec![1; 1000]); }"),
          program("panic!();"),
          program("let a = ;")};
}

Programs javascript_programs() {
  return {"javascript",
          R"(const [a, b] = require("fs").readFileSync("/dev/stdin", "utf8").split(" ").map(Number);
             console.log(a + b);)",
          "for (;;) {}",
          "const all = []; for (;;) all.push(new Array(1000).fill(1));",
          "throw new Error();",
          "let a = ;"};
}

Programs pascal_programs() {
  const auto program = [](const std::string& body) {
    return "var a, b: longint; p: ^longint; begin " + body + " end.";
  };
  return {"pascal",
          program("read(a, b); writeln(a + b)"),
          program("while true do"),
          program("while true do begin getmem(p, 4000); p^ := 1 end"),
          program("p := nil; p^ := 1"),
          program("a := ;")};
}

Programs csharp_programs() {
  const auto program = [](const std::string& body) {
    return "using System; using System.Collections.Generic; using System.Linq;"
           "class Program { static void Main() {" +
           body + "}}";
  };
  return {"csharp",
          program("Console.WriteLine(Console.ReadLine().Split().Sum(int.Parse));"),
          program("for (;;) {}"),
          program("var all = new List<int[]>(); for (;;) all.Add(new int[1000]);"),
          program("throw new InvalidOperationException();"),
          program("int a = ;")};
}

std::vector<Programs> all_programs() {
  return {c_programs("c"),           c_programs("cpp"),       c_programs("cpp17"), java_programs(),
          python_programs("python"), python_programs("pypy"), go_programs(),       rust_programs(),
          javascript_programs(),     pascal_programs(),       csharp_programs()};
}

class EachLanguage : public JudgingTest, public ::testing::WithParamInterface<Programs> {
 protected:
  void SetUp() override {
    if (const auto obstacle = shared().config.languages.get(GetParam().language).obstacle()) {
      GTEST_SKIP() << "LANGUAGE NOT TESTED: " << *obstacle;
    }
    problem_.limits.run.memory = MiB(32);
  }

  Verdict verdict_of(const std::string& text) { return verdict(GetParam().language, text); }
};

TEST_P(EachLanguage, ASumIsAccepted) {
  EXPECT_EQ(verdict_of(GetParam().sum), AC) << why();
}

TEST_P(EachLanguage, AnEndlessLoopPassesTheTimeLimit) {
  problem_.limits.run.time = 300ms;
  EXPECT_EQ(verdict_of(GetParam().endless), TLE) << why();
}

TEST_P(EachLanguage, EndlessGrowthPassesTheMemoryLimit) {
  EXPECT_EQ(verdict_of(GetParam().growing), MLE) << why();
}

TEST_P(EachLanguage, ACrashIsARuntimeError) {
  EXPECT_EQ(verdict_of(GetParam().crashing), RE) << why();
}

TEST_P(EachLanguage, ASyntaxErrorIsACompileError) {
  EXPECT_EQ(verdict_of(GetParam().malformed), CE) << why();
}

INSTANTIATE_TEST_SUITE_P(, EachLanguage, ::testing::ValuesIn(all_programs()),
                         [](const auto& each) { return each.param.language; });

TEST(BuiltInLanguages, AllHaveProgramsInThisTest) {
  const std::vector<Programs> programs = all_programs();
  for (const Language& language : shared().config.languages.all()) {
    if (language.extensions.empty()) continue;
    EXPECT_EQ(std::ranges::count(programs, language.id, &Programs::language), 1) << language.id;
  }
}

}  // namespace
}  // namespace gavel::testing
