#include "tests/commands/served.hpp"

namespace gavel::testing {
namespace {

class Access : public Served {};

TEST_F(Access, ASecretTestDoesNotLeakThroughTheProgram) {
  // 7340021 is in the first secret input. Each program passes the sample.
  const std::string start =
      "import sys\na, b = map(int, input().split())\nif a == 1: print(3); exit()\n";
  int id = 0;
  for (const char* leak : {"print(a)", "print(a, file=sys.stderr); print(a + b)",
                           "raise type('E%d' % a, (Exception,), {})()", "sys.exit(a % 200)"}) {
    const Finished own = submit(student_, start + leak, {"--wait"});
    const auto seen = report(student_, ++id);
    EXPECT_THAT(own.out + serialize(seen), Not(HasSubstr("73400"))) << leak;
    Words keys;
    for (const auto& field : seen.at("tests").at(1).as_object()) keys.emplace_back(field.key());
    EXPECT_THAT(keys, ElementsAre("name", "verdict", "cpu_ms", "wall_ms", "memory_kib"));
    EXPECT_EQ(seen.at("tests").at(0).at("output"), "3\n");
  }
  EXPECT_EQ(report(instructor_, 1).at("tests").at(1).at("message"),
            "line 1: expected 7340032, got 7340021");
  EXPECT_EQ(report(instructor_, 4).at("tests").at(1).at("exit_code"), 21);
  EXPECT_THAT(daemon_.as(student_, {"problem", "show", "sum", "--json"}).out,
              AllOf(HasSubstr("1 2"), Not(HasSubstr("73400"))));
}

TEST_F(Access, NorWhileItIsBeingJudged) {
  submit(student_,
         "import sys, time\na, b = map(int, input().split())\nprint(a, file=sys.stderr)\n"
         "time.sleep(2 if a < 0 else 0)\nprint(a + b)");
  boost::json::value seen;
  ASSERT_TRUE(eventually([&] {
    seen = report(student_, 1, false);
    return seen.at("tests").as_array().size() >= 2;
  }));
  EXPECT_EQ(seen.at("status"), "judging");
  EXPECT_THAT(serialize(seen), Not(HasSubstr("73400")));
}

TEST_F(Access, AStudentIsToldTheSignalAndFullFeedbackOnlyAfterFailing) {
  EXPECT_THAT(
      submit(student_, "import os\nprint(3) if input() == '1 2' else os.abort()", {"--wait"}).out,
      HasSubstr("SIGABRT: aborted"));
  add_problem({{"data/secret/1.yaml", "full_feedback: true\nhint: Large numbers.\n"}});
  EXPECT_THAT(submit(student_, "print(3)", {"--wait"}).out,
              AllOf(HasSubstr("expected 7340032"), HasSubstr("Hint: Large numbers.")));
  EXPECT_THAT(submit(student_, kSumInPython, {"--wait", "--json"}).out, Not(HasSubstr("73400")));
}

TEST_F(Access, StudentsSeeNeitherDraftsNorEachOthersWork) {
  const std::string grader = daemon_.add_user("grader", "grader");
  const std::string other = daemon_.add_user("other", "student");
  submit(student_, kSumInPython, {"--wait"});
  EXPECT_EQ(daemon_.as(grader, {"show", "1"}).code, 0);
  EXPECT_THAT(daemon_.as(other, {"show", "1"}).err, HasSubstr("no submission 1"));
  EXPECT_THAT(daemon_.as(other, {"show", "1", "--source"}).err, HasSubstr("no submission 1"));
  EXPECT_THAT(daemon_.as(other, {"list", "--user", "学生"}).err, HasSubstr("only their own"));

  EXPECT_THAT(add_problem({}, {"--id", "exam"}).out, HasSubstr("a draft"));
  const std::string source = daemon_.file("sum.c", kSumInC);
  EXPECT_THAT(daemon_.as(student_, {"submit", "exam", source}).err, HasSubstr("no problem `exam`"));
  EXPECT_THAT(daemon_.as(student_, {"problem", "show", "exam"}).err,
              HasSubstr("no problem `exam`"));
  EXPECT_THAT(daemon_.as(student_, {"problem", "list"}).out, Not(HasSubstr("exam")));
  EXPECT_EQ(daemon_.as(grader, {"submit", "exam", source, "--wait"}).code, 0);
  EXPECT_THAT(daemon_.as(grader, {"problem", "add", daemon_.home() / "sum"}).err,
              HasSubstr("only instructors"));
  add_problem({}, {"--id", "exam", "--publish"});
  EXPECT_EQ(daemon_.as(student_, {"submit", "exam", source}).code, 0);
}

TEST_F(Access, OnlyStudentsAreRateLimited) {
  for (int count = 0; count < 6; ++count) EXPECT_EQ(submit(student_, "print(3)").code, 0);
  EXPECT_THAT(submit(student_, "print(3)").err, HasSubstr("6 submissions a minute"));
  for (int count = 0; count < 7; ++count) EXPECT_EQ(submit(instructor_, "print(3)").code, 0);
}

TEST_F(Access, ANewTokenEndsTheOldOne) {
  EXPECT_THAT(
      daemon_.as("", {"user", "add", "学生", "--role", "admin", "--data", daemon_.data()}).err,
      HasSubstr("exists"));
  const std::string renewed =
      daemon_.as("", {"user", "token", "学生", "--data", daemon_.data()}).out;
  EXPECT_THAT(daemon_.as(student_, {"list"}).err, HasSubstr("token is not valid"));
  EXPECT_EQ(daemon_.as(renewed, {"list"}).code, 0);
}

}  // namespace
}  // namespace gavel::testing
