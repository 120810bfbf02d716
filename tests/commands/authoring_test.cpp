#include <fmt/core.h>

#include "tests/commands/local.hpp"

namespace gavel::testing {
namespace {

class Authoring : public Local {
 protected:
  Finished verify(const Files& changes) const {
    return gavel({"problem", "verify", package(changes)});
  }

  static std::string spending(double seconds) {
    return fmt::format("import time\nwhile time.process_time() < {}: pass\n{}", seconds,
                       kSumInPython);
  }
};

TEST_F(Authoring, TheSkeletonVerifiesWithoutAWarning) {
  const std::string path = home_.path() / "new: 题";
  EXPECT_EQ(gavel({"problem", "new", path}).code, 0);
  const Finished verified = gavel({"problem", "verify", path});
  EXPECT_EQ(verified.code, 0);
  EXPECT_EQ(verified.err, "");
  EXPECT_THAT(
      verified.out,
      ::testing::ContainsRegex("wrong_answer/overflow.py +python +WA +AC [0-9]+ ms +WA [0-9]+ ms"));
  EXPECT_THAT(gavel({"problem", "new", path}).err, HasSubstr("exists already"));
}

TEST_F(Authoring, ACheckerMustAcceptTheAnswersAndRejectRubbish) {
  for (const auto& [checker, complaint] :
       Files{{"exit(42)", "accepts rubbish"},
             {"exit(43)", "does not accept the answer of sample/1"},
             {"exit(0)", "42 accepts"}}) {
    const Finished finished = verify({{"output_validator/check.py", checker}});
    EXPECT_EQ(finished.code, 1);
    EXPECT_THAT(finished.err, HasSubstr(complaint));
  }
  EXPECT_THAT(verify({{"output_validator/check.py", "int(input())\nexit(42)"}}).err,
              HasSubstr("rubbish as output would be a judge error"));
}

TEST_F(Authoring, AnInteractorMustRejectSilence) {
  Files files{{"problem.yaml", kVersionLine + std::string("type: interactive")},
              {"output_validator/talk.py", "exit(0)"}};
  EXPECT_THAT(verify(files).err, HasSubstr("prints nothing gets JE"));
  files["output_validator/talk.py"] = "exit(43)";
  EXPECT_EQ(verify(files).code, 0);
}

TEST_F(Authoring, ATightOrLooseTimeLimitGetsAWarning) {
  const Finished finished =
      verify({{"problem.yaml", kVersionLine + std::string("limits: {time_limit: 0.5}")},
              {"submissions/accepted/slow.py", spending(0.3)},
              {"submissions/time_limit_exceeded/close.py", spending(0.6)},
              {"submissions/time_limit_exceeded/far.py", spending(9)}});
  EXPECT_EQ(finished.code, 0) << finished.out;
  EXPECT_THAT(finished.err,
              AllOf(HasSubstr("tight: accepted/slow.py"),
                    HasSubstr("loose: time_limit_exceeded/close.py"), Not(HasSubstr("far.py"))));
}

TEST_F(Authoring, ALegacyLimitIsFiveTimesTheSlowestSolution) {
  EXPECT_THAT(
      verify({{"problem.yaml", "name: Old"}, {"submissions/accepted/slow.py", spending(0.27)}}).out,
      HasSubstr("3 tests, 2 s"));
}

TEST_F(Authoring, AWrongAnswerAfterATimeoutStillBreaksTheLabel) {
  EXPECT_THAT(verify({{"submissions/time_limit_exceeded/both.py",
                       "a, b = map(int, input().split())\nwhile a > 9: pass\nprint(3)"}})
                  .out,
              HasSubstr("WA on secret/2, where only AC or TLE is permitted"));
}

TEST_F(Authoring, LoadingAgainRunsNoCompilerOrGenerator) {
  const std::string path = package(authored("print(sys.argv[1], 1)"));
  const auto cached = [&] {
    EXPECT_EQ(gavel({"problem", "verify", path}).code, 0);
    std::map<fs::path, fs::file_time_type> times;
    for (const auto& entry : fs::recursive_directory_iterator(home_.path() / ".cache")) {
      if (entry.is_regular_file()) times[entry] = entry.last_write_time();
    }
    return times;
  };
  const auto first = cached();
  EXPECT_TRUE(cached() == first);
}

TEST_F(Authoring, TheBundledProblemsSurviveAnExport) {
  for (const fs::path& problem :
       std::vector<fs::path>(fs::directory_iterator(built("../share/gavel/problems")), {})) {
    const std::string zip = home_.path() / (problem.filename().native() + ".zip");
    ASSERT_EQ(gavel({"problem", "export", problem, zip}).code, 0);
    for (const fs::path& source :
         std::vector<fs::path>(fs::directory_iterator(problem / "submissions/wrong_answer"), {})) {
      const auto outcome = [&](const std::string& package) {
        const auto report = gavel({"judge", package, source, "--all", "--json"}).json().as_object();
        std::string text = serialize(report.at("limits")) +
                           (report.contains("groups") ? serialize(report.at("groups")) : "");
        for (const auto& test : report.at("tests").as_array())
          text += serialize(test.at("name")) + serialize(test.at("verdict"));
        return text;
      };
      EXPECT_EQ(outcome(zip), outcome(problem)) << source;
    }
  }
}

}  // namespace
}  // namespace gavel::testing
