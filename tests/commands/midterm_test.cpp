// What changes while an assignment is under way.
#include "tests/commands/classroom.hpp"

namespace gavel::testing {
namespace {

class Midterm : public Classroom {
 protected:
  void SetUp() override {
    add_problem(teacher_, "sum");
    set("Lab", "sum");
  }
};

TEST_F(Midterm, WorkFromBeforeEnrolmentCounts) {
  teacher_.must("PATCH /problems/sum", R"({"published": true})");
  const Visitor late = person("s002");
  submit(late, "sum", kSumInPython);
  enrol(teacher_, "algo", late.name);
  EXPECT_EQ(late.must("GET /assignments/1").at("points"), 10);
  EXPECT_EQ(
      serialize(teacher_.must("GET /assignments/1/statistics").at_pointer("/problems/0/verdicts")),
      R"([{"verdict":"AC","count":1}])");
}

TEST_F(Midterm, WorkFromBeforeAProblemWasAddedCountsUnlessTheAssignmentOpenedLater) {
  add_problem(teacher_, "extra");
  teacher_.must("PATCH /problems/extra", R"({"published": true})");
  submit(student_, "extra", kSumInPython);
  teacher_.must("POST /courses/algo/assignments", assignment("Later", "extra", kUnopened));
  EXPECT_EQ(teacher_.must("GET /assignments/2?user=s001").at("points"), 0);
  teacher_.must("PATCH /assignments/1", R"({"problems": [{"problem": "extra", "max_points": 7}]})");
  EXPECT_EQ(student_.must("GET /assignments/1").at("points"), 7);
}

TEST_F(Midterm, PointsCannotFallBelowAnOverride) {
  teacher_.must("PUT /assignments/1/override",
                R"({"user": "s001", "problem": "sum", "points": 9, "reason": "Shown"})");
  EXPECT_THAT(
      teacher_.api("PATCH /assignments/1", R"({"problems": [{"problem": "sum", "max_points": 5}]})")
          .body,
      HasSubstr("sum has marks of up to 9"));
}

TEST_F(Midterm, AMistypedYearIsRefused) {
  EXPECT_THAT(teacher_.api("PATCH /assignments/1", R"({"opens_at": "0027-01-01T08:00"})").body,
              HasSubstr("the year of 0027"));
  EXPECT_EQ(student_.page("GET /assignments/1").status, 200);
}

TEST_F(Midterm, ARejudgeOnAVersionThatWasTakenBackCannotBeApplied) {
  submit(student_, "sum", kSumInPython);
  add_problem(teacher_, "sum", {{"data/secret/2.ans", "0\n"}});
  const std::string id = rejudge(teacher_, R"({"course": "algo"})");
  add_problem(teacher_, "sum");
  EXPECT_EQ(teacher_.must("GET /rejudges/" + id).at("status"), "outdated");
  EXPECT_EQ(teacher_.api("POST /rejudges/" + id + "/apply").status, 409);
  EXPECT_EQ(student_.must("GET /assignments/1").at("points"), 10);
  EXPECT_THAT(teacher_.api("GET /courses/algo/audit").body, HasSubstr("problem_added"));
}

TEST_F(Midterm, ARejudgeOnANewVersionRunsOnlyTheTestsThatChanged) {
  const std::string path = submit(
      student_, "sum",
      std::string("import os, sys\nprint(os.urandom(8).hex(), file=sys.stderr)\n") + kSumInPython);
  const auto marks = [&] {
    teacher_.must("POST /rejudges/" + rejudge(teacher_, R"({"course": "algo"})") + "/apply");
    const boost::json::value report = teacher_.must("GET " + path);
    Words all;
    for (const auto& test : report.at("tests").as_array()) all.push_back(text_at(test, "errors"));
    return all;
  };
  const Words first = marks();
  add_problem(teacher_, "sum", {{"data/secret/2.in", "-6 3\n"}});
  const Words second = marks();
  EXPECT_THAT(second, ElementsAre(first.at(0), first.at(1), Not(first.at(2))));
  EXPECT_NE(marks().at(0), second.at(0));
}

TEST_F(Midterm, AReportThatIsReplacedIsReviewedAgain) {
  student_.must("POST /assignments/1/reports?name=a.md", "First.");
  EXPECT_EQ(teacher_.must("GET /assignments/1").at("next_unreviewed"), "/reports/1");
  teacher_.must("POST /reports/1/review");
  EXPECT_EQ(teacher_.must("GET /assignments/1").at("unreviewed_count"), 0);
  student_.must("POST /assignments/1/reports?name=a.md", "Second.");
  EXPECT_EQ(teacher_.must("GET /assignments/1").at("next_unreviewed"), "/reports/2");
}

TEST_F(Midterm, AnExamLimitsTheFeedbackOfOtherAssignmentsWithItsProblem) {
  const std::string path = submit(student_, "sum", "print(3)");
  EXPECT_EQ(student_.must("GET " + path).at("tests").as_array().size(), 2U);
  teacher_.must("POST /courses/algo/assignments",
                replaced(assignment("Exam", "sum"), R"("tests")", R"("verdict")"));
  EXPECT_THAT(student_.must("GET " + path).at("tests").as_array(), IsEmpty());
}

TEST_F(Midterm, StaffAreToldOfJudgeErrors) {
  add_problem(teacher_, "sum",
              {{"output_validator/check.py",
                "import sys\ngiven = sys.stdin.read().split()\nassert given != ['3.0']\n"
                "sys.exit(42 if given == open(sys.argv[2]).read().split() else 43)\n"}});
  submit(student_, "sum", "print(3.0)");
  EXPECT_EQ(teacher_.must("GET /assignments/1").at("judge_error_count"), 1);
}

}  // namespace
}  // namespace gavel::testing
