#include "judge/problem/discover.hpp"
#include "judge/problem/prepare.hpp"
#include "tests/judging/fixture.hpp"

namespace gavel::testing {
namespace {

// Each package has the same solution, which works for as many milliseconds as it is told.
class DerivedTimeLimit : public ::testing::Test {
 protected:
  Duration limit(Files files, const std::string& type = "pass-fail") {
    files["problem.yaml"] =
        kVersionLine + ("type: " + type + "\nlimits: {time_resolution: 0.001}\n");
    files["submissions/accepted/work.c"] = R"(#include <stdio.h>
#include <time.h>
#if __has_include("work.h")
#include "work.h"
#else
long work;
#endif
int main(void) {
  FILE* told = fopen("work", "r");
  fscanf(told ? told : stdin, "work %ld", &work);
  while (clock() < work * 1000) {}
  puts("3");
})";
    const TempFolder folder;
    write_files(folder.path() / "work", sum_problem(files));
    Package package = read_only_problem(Tree(folder.path() / "work", folder.path(), "work"),
                                        shared().store, shared().config);
    return prepare(workshop_, package).limits.run.time;
  }

  Site site_ = make_site();
  Pool pool_{site_, 1};
  Workshop workshop_{pool_};
};

TEST_F(DerivedTimeLimit, IsRememberedUntilSomethingChangesTheRun) {
  const auto included = [&](const std::string& work) {
    return limit({{"include/c/work.h", "long work = " + work + ";\n"}});
  };
  const auto in_a_file = [&](const std::string& work) {
    return limit({{"data/sample/1.files/work", "work " + work + "\n"}});
  };
  const auto in_conversation = [&](const std::string& work) {
    return limit({{"output_validator/tell.py",
                   "print('work " + work + "', flush=True)\ninput()\nexit(42)\n"}},
                 "interactive");
  };
  for (const auto& told : std::vector<std::function<Duration(const std::string&)>>{
           included, in_a_file, in_conversation}) {
    EXPECT_LT(told("1"), 190ms);
    const Duration slow = told("100");
    EXPECT_GE(slow, 190ms);
    EXPECT_EQ(told("100"), slow);
  }
}

}  // namespace
}  // namespace gavel::testing
