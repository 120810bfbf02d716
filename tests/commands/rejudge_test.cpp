#include <boost/json/parse.hpp>

#include "tests/commands/taught.hpp"

namespace gavel::testing {
namespace {

// Submission 1 is right, and 2 loses the sign. So did the answers, until the problem's version 2.
class Rejudging : public Taught {
 protected:
  void SetUp() override {
    Taught::SetUp();
    add_problem({{"data/secret/2.ans", "3\n"}});
    enrol("学生");
    enrol("s002", "Student Two");
    assign("2099-01-01T00:00");
    submit(student_, kSumInPython);
    submit(other_, "print(abs(sum(map(int, input().split()))))", {"--wait"});
    add_problem({});
  }

  boost::json::value rejudge(Words words) const {
    words.insert(words.begin(), "rejudge");
    words.emplace_back("--json");
    return run(words).json();
  }

  Words verdicts() const {
    return columns(run({"list", "--json"}).json().at("submissions"), {"id", "verdict", "stale"});
  }

  // The submissions that this daemon has judged, in order.
  Words judged() const {
    boost::json::array events;
    for (const std::string& line : split(daemon_.process().err(), "\n")) {
      const boost::json::value event = boost::json::parse(line);
      if (event.at("event") == "judged") events.push_back(event);
    }
    return columns(events, {"submission"});
  }

  std::string other_ = daemon_.add_user("s002", "student");
};

TEST_F(Rejudging, ThePreviewIsWhatApplyingDoes) {
  const auto preview = rejudge({"start", "--stale", "--wait"}).at("rejudges").at(0);
  EXPECT_EQ(preview.at("status"), "ready");
  EXPECT_THAT(columns(preview.at("verdicts"), {"id", "verdict", "after/verdict"}),
              ElementsAre("1 WA AC", "2 AC WA"));
  EXPECT_THAT(columns(preview.at("grades"), {"user", "before", "after"}),
              ElementsAre("s002 80 0", "学生 0 80"));
  EXPECT_THAT(run({"rejudge", "show", "1"}).out,
              AllOf(HasSubstr("ready, 2 of 2 judged"), HasSubstr("Student Two")));
  EXPECT_THAT(verdicts(), ElementsAre("2 AC true", "1 WA true"));
  EXPECT_EQ(points(), 0);

  EXPECT_EQ(rejudge({"apply", "1"}).at("status"), "applied");
  EXPECT_THAT(verdicts(), ElementsAre("2 WA -", "1 AC -"));
  EXPECT_THAT(gradebook(),
              ElementsAre(::testing::_, "s002,Student Two,,0,0,0", "学生,Student One,,80,80,80"));
  EXPECT_EQ(report(student_, 1).at("verdict"), "AC");
  EXPECT_THAT(attempt({"rejudge", "start", "--stale"}).err, HasSubstr("leaves no submission"));
}

TEST_F(Rejudging, DiscardingChangesNothing) {
  const auto state = [&] { return std::tuple(gradebook(), verdicts(), report(student_, 1)); };
  const auto before = state();
  EXPECT_EQ(rejudge({"start", "--submission", "1", "--wait"}).at("rejudges").at(0).at("total"), 1);
  EXPECT_EQ(rejudge({"discard", "1"}).at("status"), "discarded");
  EXPECT_THAT(attempt({"rejudge", "apply", "1"}).err, HasSubstr("closed"));
  EXPECT_EQ(state(), before);
}

TEST_F(Rejudging, TheSameRejudgeAskedTwiceIsHarmless) {
  for (int count = 0; count < 2; ++count) {
    EXPECT_THAT(columns(rejudge({"start", "--problem", "sum"}).at("rejudges"), {"id", "total"}),
                ElementsAre("1 2"));
  }
  rejudge({"show", "1", "--wait"});
  for (int count = 0; count < 2; ++count) rejudge({"apply", "1"});
  EXPECT_EQ(report(instructor_, 1).at("judgings").as_array().size(), 2);
  EXPECT_EQ(points(), 80);
}

TEST_F(Rejudging, NewSubmissionsGoFirstAndAllAreJudgedAfterARestart) {
  restart("0");
  rejudge({"start", "--assignment", "1"});
  submit(other_, kSumInPython);
  EXPECT_EQ(report(other_, 3, false).at("queue_position"), 1);
  EXPECT_THAT(attempt({"rejudge", "apply", "1"}).err, HasSubstr("still running"));
  daemon_.stop(SIGKILL);
  daemon_.start({"--workers", "1"});

  // The new submission has earned what the old one is about to lose.
  EXPECT_THAT(columns(rejudge({"show", "1", "--wait"}).at("grades"), {"user", "after"}),
              ElementsAre("学生 80"));
  ASSERT_TRUE(eventually([&] { return judged().size() == 3; }));
  EXPECT_THAT(judged(), ElementsAre("3", "1", "2"));
  rejudge({"apply", "1"});
  EXPECT_THAT(verdicts(), ElementsAre("3 AC -", "2 WA -", "1 AC -"));
}

TEST_F(Rejudging, AJudgeErrorIsReportedAndReplacesNoVerdict) {
  const Finished added = add_problem(
      {{"output_validator/check.py",
        "import sys\ngot = sys.stdin.read()\n"
        "sys.exit(1 if got == '-3\\n' else 42 if got == open(sys.argv[2]).read() else 43)\n"},
       {"data/secret/2.ans", "3\n"}});
  ASSERT_EQ(added.code, 0) << added.err;
  const Finished started = attempt({"rejudge", "start", "--course", "algo", "--wait"});
  EXPECT_EQ(started.code, 2);
  EXPECT_THAT(started.err, HasSubstr("judge errors: 1"));
  rejudge({"apply", "1"});
  EXPECT_THAT(verdicts(), ElementsAre("2 AC -", "1 WA true"));
}

TEST_F(Rejudging, AnEmptyFilterOrAStudentStartsNone) {
  EXPECT_THAT(attempt({"rejudge", "start", "--problem", ""}).err, HasSubstr("empty"));
  EXPECT_THAT(daemon_.as(student_, {"rejudge", "start"}).err, HasSubstr("only staff"));
  EXPECT_THAT(attempt({"rejudge", "show", "1"}).err, HasSubstr("no rejudge 1"));
}

}  // namespace
}  // namespace gavel::testing
