#include "judge/explain/mutation.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

namespace gavel::testing {
namespace {

using ::testing::Contains;
using ::testing::IsEmpty;
using ::testing::IsSupersetOf;
using ::testing::UnorderedElementsAre;

std::vector<std::string> changed(std::string_view source, const std::string& language = "cpp") {
  std::vector<std::string> lines;
  for (const Mutant& mutant : mutants_of(source, language, 1000)) lines.push_back(mutant.after);
  return lines;
}

TEST(Mutation, SwapsOperators) {
  EXPECT_THAT(changed("a < b && c >= d;"),
              UnorderedElementsAre("a <= b && c >= d;", "a < b || c >= d;", "a < b && c > d;"));
  EXPECT_THAT(changed("x = -min(a, b) + c;"),
              UnorderedElementsAre("x = -max(a, b) + c;", "x = -min(a, b) - c;"));
  EXPECT_THAT(changed("if a == b or c: pass", "python"),
              UnorderedElementsAre("if a != b or c: pass", "if a == b and c: pass"));
}

TEST(Mutation, ChangesNumbers) {
  EXPECT_THAT(changed("f(n + 1);"), UnorderedElementsAre("f(n);", "f(n + 2);", "f(n - 1);"));
  EXPECT_THAT(changed("f(0, 2.5);"), UnorderedElementsAre("f(1, 2.5);"));
  EXPECT_THAT(changed("int a[200'000];"),
              UnorderedElementsAre("int a[100000];", "int a[20000];", "int a[199999];"));
  EXPECT_THAT(changed("f(2e5, 1e18);"), UnorderedElementsAre("f(2e4, 1e18);", "f(2e5, 1e9);"));
}

TEST(Mutation, NarrowsIntegers) {
  EXPECT_THAT(
      changed("long long int a = 1LL * b;\nstd::int64_t c = a;\nf(c);"),
      IsSupersetOf({"int a = 1LL * b;", "long long int a = 1 * b;", "std::int32_t c = a;"}));
  EXPECT_THAT(changed("using ll = long long;\nll a;\nf(a);"),
              UnorderedElementsAre("using ll = int;", "int a;"));
  EXPECT_THAT(changed("long[] a = new long[n];\nlong b = in.nextLong();", "java"),
              UnorderedElementsAre("int[] a = new int[n];", "int b = in.nextInt();"));
}

TEST(Mutation, LeavesWhatCouldNotCompile) {
  EXPECT_THAT(changed("#include <vector>\nmap<int, vector<pair<int, int>>> a;\n"
                      "bool operator<(T a);\nfor (auto&& x : a) cin >> x, cout << x;\n"
                      "long double d = static_cast<int>(x);"),
              IsEmpty());
  EXPECT_THAT(changed("Map<String, List<?>> m = new HashMap<>(); f(\"a\" + m);", "java"),
              IsEmpty());
  EXPECT_THAT(changed("x = max(a, b);", "c"), IsEmpty());
}

TEST(Mutation, LeavesDeadAndTrivialCode) {
  EXPECT_THAT(
      changed("#define UNUSED(x) x + 1\nconst int kSpare = 5;\n"
              "int spare(int a) { return a + 1; }\n#ifdef LOCAL\nf(1);\n#endif\n"
              "int main() { cin.tie(0); assert(a < b); // a < b\n puts(\"1 < 2\"); return 0; }"),
      IsEmpty());
  EXPECT_THAT(changed("def spare(a):\n    return a + 1\nif __name__ == '__main__':\n    f(a < b)\n",
                      "python"),
              UnorderedElementsAre("f(a <= b)"));
  EXPECT_THAT(changed("#define REP(i) for (; i < n;)\nREP(j);"),
              Contains("#define REP(i) for (; i <= n;)"));
}

TEST(Mutation, AFunctionThatTheProblemCallsIsNotDead) {
  EXPECT_THAT(changed("int solve(int a) {\nreturn a + a;\n}"), Contains("return a - a;"));
  EXPECT_THAT(changed("def solve(a):\n  return a + a\n", "python"), Contains("return a - a"));
}

TEST(Mutation, AFewAreSpreadOverKindsAndLines) {
  std::string source;
  for (int line = 0; line < 99; ++line) source += "  f(a < b, c == d);\r\n";
  const std::vector<Mutant> mutants = mutants_of(source, "cpp", 6);
  std::vector<int> lines;
  lines.reserve(mutants.size());
  for (const Mutant& mutant : mutants) lines.push_back(mutant.line);
  EXPECT_EQ(lines, (std::vector{50, 50, 25, 25, 75, 75}));
  EXPECT_EQ(mutants[0].before, "f(a < b, c == d);");
  EXPECT_EQ(mutants[0].source, std::string(source).insert(49 * 21 + 7, "="));
  EXPECT_EQ(mutants[1].after, "f(a < b, c != d);");
}

TEST(Mutation, TakesAnySource) {
  const auto piece = rc::gen::element<std::string>("(", ")", "{", "}", "<", ">", "+", "1", "1LL",
                                                   " ", "\n", "#", "define ", "def ", "long ", "a",
                                                   "b", ";", "\"", "=", "import ", "\\");
  EXPECT_TRUE(rc::check([&] {
    std::string source;
    for (const std::string& each : *rc::gen::container<std::vector<std::string>>(piece))
      source += each;
    for (const char* language : {"c", "cpp", "java", "python"}) {
      for (const Mutant& mutant : mutants_of(source, language, 50))
        RC_ASSERT(mutant.source != source);
    }
  }));
}

}  // namespace
}  // namespace gavel::testing
