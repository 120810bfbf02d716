#include "judge/problem/prober.hpp"

#include "tests/judging/fixture.hpp"

namespace gavel::testing {
namespace {

class Seeds : public JudgingTest {};

TEST_F(Seeds, FollowFromEverySecretTestButNoAddedOne) {
  const auto test = [&](const std::string& name, const char* input) {
    return gavel::Test{name, 0, site_.store.put(input), site_.store.put("")};
  };
  problem_.probing.emplace();
  problem_.tests = {test("sample/1", "1"), test("sample/2", "2"), test("secret/1", "3")};
  const std::int64_t first = Prober(worker_, problem_).seed(0);
  problem_.tests.push_back(test(std::string(kAddedTest) + "1", "4"));
  EXPECT_EQ(Prober(worker_, problem_).seed(0), first);
  problem_.tests[2] = test("secret/1", "5");
  EXPECT_NE(Prober(worker_, problem_).seed(0), first);
}

}  // namespace
}  // namespace gavel::testing
