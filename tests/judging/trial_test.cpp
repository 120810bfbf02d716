#include "judge/grading/trial.hpp"

#include "tests/judging/fixture.hpp"

namespace gavel::testing {
namespace {

class Trials : public JudgingTest {
 protected:
  Trials() { problem_.tests.clear(); }

  gavel::Test& add(const std::string& name, Feedback feedback, std::string_view input,
                   std::string_view answer) {
    return problem_.tests.emplace_back(gavel::Test{.name = name,
                                                   .input = shared().store.put(input),
                                                   .answer = shared().store.put(answer),
                                                   .feedback = feedback});
  }

  // Each test's name, verdict and kept output, the last by its size if it is long.
  static std::vector<std::string> summary(const Report& report) {
    std::vector<std::string> lines;
    lines.reserve(report.tests.size());
    for (const TestResult& test : report.tests) {
      lines.push_back(
          test.name + " " + std::string(code(test.verdict)) + " " +
          (test.output.size() < 100 ? test.output : in_words(bytes(test.output.size()))));
    }
    return lines;
  }

  const Source sum_ = source("c", kSumInC);
  const std::string long_line_ = std::string(100'000, 'x') + "\n";
  const Source talker_ = source("python", "print('x' * 100000)");
};

TEST_F(Trials, AReportKeepsMoreOutputOfVisibleTestsAndTheFirstFailures) {
  add("a", Feedback::always, "a", long_line_);
  add("b", Feedback::never, "b", long_line_);
  add("c", Feedback::after_failing, "c", long_line_);
  for (const char* name : {"d", "e", "f", "g"}) add(name, Feedback::never, name, "wrong");
  add("same-as-g", Feedback::after_failing, "g", "wrong");
  add("same-as-a", Feedback::never, "a", long_line_);
  const Report report = judge(worker_, {problem_, talker_, true});
  EXPECT_THAT(summary(report), ElementsAre("a AC 16 KiB", "b AC 1 KiB", "c AC 1 KiB", "d WA 16 KiB",
                                           "e WA 16 KiB", "f WA 16 KiB", "g WA 1 KiB",
                                           "same-as-g WA 16 KiB", "same-as-a AC 1 KiB"));
  EXPECT_EQ(report.tests.at(1).output, std::string(1024, 'x') + "...");
  for (const TestResult& test : report.tests) EXPECT_EQ(test.output_size, Bytes{100'001});
}

TEST_F(Trials, EverySampleRunsAndNothingElse) {
  problem_.scored = true;
  problem_.groups.push_back({.name = "first", .stops_at_failure = true});
  add("secret", Feedback::never, "1 1\n", "2\n");
  add("shown if failed", Feedback::after_failing, "1 1\n", "0\n");
  EXPECT_EQ(refusal([&] { try_samples(worker_, problem_, sum_); }),
            "this problem has no samples to run");

  add("one", Feedback::always, "1 2\n", "4\n").group = 1;
  add("two", Feedback::always, "2 3\n", "5\n").group = 1;
  const Report report = try_samples(worker_, problem_, sum_);
  EXPECT_THAT(summary(report), ElementsAre("one WA 3\n", "two AC 5\n"));
  EXPECT_EQ(report.verdict, WA);
  EXPECT_FALSE(report.score);
  EXPECT_THAT(summary(try_samples(worker_, problem_, talker_)),
              ElementsAre("one WA 64 KiB", "two WA 64 KiB"));
  EXPECT_EQ(try_samples(worker_, problem_, source("c", "?")).verdict, CE);
}

TEST_F(Trials, OwnInputIsRunButNotChecked) {
  problem_.checker = {source("c", "does not even compile")};
  problem_.passes = 2;
  problem_.limits.run.time = 200ms;
  const Report report = try_input(worker_, problem_, sum_, "20 22\n");
  EXPECT_THAT(summary(report), ElementsAre("input AC 42\n")) << report.fault;
  EXPECT_FALSE(report.tests.at(0).secret);
  EXPECT_EQ(try_input(worker_, problem_, source("c", "int main(void) { return 1; }"), "").verdict,
            RE);
  EXPECT_EQ(try_input(worker_, problem_, source("c", "int main(void) { for (;;) {} }"), "").verdict,
            TLE);
  EXPECT_THAT(
      refusal([&] { try_input(worker_, problem_, sum_, std::string(MiB(16).size() + 1, ' ')); }),
      HasSubstr("limit of 16 MiB"));
  problem_.interactor = problem_.checker;
  EXPECT_THAT(refusal([&] { try_input(worker_, problem_, sum_, ""); }), HasSubstr("interactive"));
}

TEST_F(Trials, OwnInputGetsTheFirstSamplesFilesAndNeverASecretTests) {
  problem_.input_file = "in";
  problem_.output_file = "out";
  const Source lister = source("python", R"(import os, sys
print(open('in').read(), *sys.argv[1:], *sorted(os.listdir()), file=open('out', 'w'), flush=True))");
  const auto add_with_file = [&](const std::string& name, Feedback feedback) {
    gavel::Test& test = add(name, feedback, "", "");
    test.arguments = {"--" + name};
    test.files[name] = test.input;
  };
  add_with_file("hidden", Feedback::after_failing);
  EXPECT_THAT(summary(try_input(worker_, problem_, lister, "7")),
              ElementsAre("input AC 7 in out\n"));
  add_with_file("first", Feedback::always);
  add_with_file("second", Feedback::always);
  EXPECT_THAT(summary(try_input(worker_, problem_, lister, "7")),
              ElementsAre("input AC 7 --first first in out\n"));
}

TEST_F(Trials, AReplayRunsOneTestAndRecordsItsConversation) {
  add("one", Feedback::never, "1 1\n", "");
  add("two", Feedback::never, "2 3\n", "");
  problem_.interactor = {source(
      "python",
      "import sys\nprint(open(sys.argv[1]).read(), end='', flush=True)\ninput()\nsys.exit(43)")};
  const Report report = replay_test(worker_, problem_, sum_, "two");
  EXPECT_THAT(summary(report), ElementsAre("two WA "));
  EXPECT_EQ(report.tests.at(0).transcript, "< 2 3\n> 5\n");
  EXPECT_TRUE(report.tests.at(0).secret);
  EXPECT_EQ(judge(worker_, {problem_, sum_}).tests.at(0).transcript, "");
  EXPECT_EQ(refusal([&] { replay_test(worker_, problem_, sum_, "three"); }),
            "this problem has no test named `three`");
}

}  // namespace
}  // namespace gavel::testing
