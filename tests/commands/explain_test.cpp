#include "tests/commands/classroom.hpp"

namespace gavel::testing {
namespace {

std::string in_c(const std::string& body) {
  return "#include <stdio.h>\nint main(void) {\n  long a, b;\n  scanf(\"%ld %ld\", &a, &b);\n  " +
         body + "\n}\n";
}

// It passes the sample, and is wrong from 9 up.
constexpr const char* kWrongFromNine = "a, b = map(int, input().split())\nprint(a + b + (a > 8))\n";

class Explaining : public Classroom {
 protected:
  Finished judge(const Files& changes, const std::string& body) const {
    return daemon_.as("", {"judge", daemon_.folder("sum", sum_problem(changes)),
                           daemon_.file("main.c", in_c(body)), "--explain", "--json"});
  }

  static boost::json::value explanation(const Visitor& by, const std::string& path) {
    boost::json::value found;
    EXPECT_TRUE(eventually([&] {
      found = by.must("GET " + path + "/explanation").at("explanation");
      return !found.as_object().contains("pending");
    }));
    return found;
  }

  boost::json::value check_strength() const {
    boost::json::value check = teacher_.must("POST /problems/sum/strength");
    EXPECT_TRUE(eventually([&] {
      check = teacher_.must("GET /problems/sum/strength");
      return check.at("status") == "done";
    }));
    return check;
  }
};

TEST_F(Explaining, TheCounterexampleIsSmallValidAndNoSecretTest) {
  Files files = explained_sum();
  // An input is valid unless it starts with 4, and the smallest that starts with 5 is secret.
  files["input_validators/check.c"] =
      "#include <stdio.h>\nint main(void) { return getchar() == '4' ? 43 : 42; }\n";
  files["data/secret/3.in"] = "5  2\n";
  files["data/secret/3.ans"] = "7\n";
  const auto found = judge(files, R"(printf("%ld\n", a > 3 ? 0 : a + b);)")
                         .json()
                         .at_pointer("/explanation/counterexample");
  EXPECT_EQ(
      serialize(found),
      R"({"input":"6 0\n","expected":"6\n","output":"0\n","verdict":"WA","message":"line 1: expected 6, got 0"})");
}

TEST_F(Explaining, ASearchThatFindsNothingSaysHowFarItWent) {
  const auto report = judge(explained_sum(), R"(printf("%ld\n", a > 1000 ? 0 : a + b);)").json();
  EXPECT_FALSE(report.at("explanation").as_object().contains("counterexample"));
  EXPECT_EQ(report.at_pointer("/explanation/search/largest_size"), 40);
}

TEST_F(Explaining, GrowthTellsAnExponentialFromAProgramThatNeverEnds) {
  const auto shape = [&](const std::string& body) {
    return judge(explained_sum(), body + R"( printf("%ld\n", a + b);)")
        .json()
        .at_pointer("/explanation/growth/shape");
  };
  EXPECT_EQ(shape("for (volatile long i = 0; i < 1L << (a > 40 ? 40 : a < 0 ? 0 : a); ++i) {}"),
            "exponential");
  EXPECT_EQ(shape("for (volatile long i = a; i > 2;) {}"), "endless");
}

TEST_F(Explaining, AMistypedCallFailsVerification) {
  Files files = explained_sum();
  files["gavel.yaml"] = replaced(files["gavel.yaml"], " {seed}", "");
  EXPECT_THAT(try_problem(teacher_, "sum", files).err, HasSubstr("`generators/gen.c 5` failed"));
}

TEST_F(Explaining, SoDoesAWrongSolution) {
  EXPECT_THAT(try_problem(teacher_, "sum", explained_sum(in_c(R"(puts("3");)"))).err,
              HasSubstr("generators/solve.c, gets WA"));
}

TEST_F(Explaining, AnAddedTestSharesThePointsAndNeedsTheSolutionsToAgree) {
  Files files = explained_sum(in_c(R"(printf("%ld\n", a == b ? a * 2 : a + b);)"));
  files["problem.yaml"] = sum_problem().at("problem.yaml") + "type: scoring\n";
  const char* wrong = "a, b = map(int, input().split())\nprint(a + b + (a == b))\n";
  files["submissions/accepted/wrong.py"] = wrong;
  add_problem(teacher_, "sum", files);
  const std::string close = "POST /problems/sum/strength/" +
                            text_at(check_strength().at_pointer("/holes/0"), "id") + "/test";
  EXPECT_THAT(teacher_.api(close).body, HasSubstr("solutions disagree"));
  files.erase("submissions/accepted/wrong.py");
  add_problem(teacher_, "sum", files);
  teacher_.must(close);
  const auto score = [&](const char* python) {
    return teacher_.must("GET " + submit(teacher_, "sum", python)).at("score").to_number<double>();
  };
  EXPECT_NEAR(score(wrong), 66.67, 0.01);
  EXPECT_EQ(score(kSumInPython), 100);
}

TEST_F(Explaining, TheDaemonExplainsByItselfAsFarAsTheAssignmentAllows) {
  add_problem(teacher_, "sum", explained_sum());
  const std::string lab = set("Lab", "sum");
  const std::string path = submit(student_, "sum", kWrongFromNine);
  EXPECT_EQ(explanation(student_, path).at_pointer("/counterexample/input"), "9 0\n");
  EXPECT_EQ(student_.must("GET " + path).at("verdict"), "WA");
  EXPECT_THAT(daemon_.as(student_.token, {"show", "1", "--explain"}).out,
              HasSubstr("expected 9, got 10"));

  for (const char* setting : {R"({"explanations": ["crash"]})",
                              R"({"explanations": ["counterexample"], "feedback": "verdict"})"}) {
    teacher_.must("PATCH " + lab, setting);
    EXPECT_THAT(shown(student_, {"GET " + path, "POST " + path + "/explanation"}),
                Not(HasSubstr("got 10")));
    EXPECT_TRUE(explanation(teacher_, path).as_object().contains("counterexample"));
  }
}

TEST_F(Explaining, AHoleIsFoundClosedAndStaysClosed) {
  // No test has two equal numbers.
  const Files files = explained_sum(in_c(R"(printf("%ld\n", a == b ? a * 2 : a + b);)"));
  add_problem(teacher_, "sum", files);
  set("Lab", "sum");
  const std::string path =
      submit(student_, "sum", "a, b = map(int, input().split())\nprint(a + b + (a == b))\n");
  const boost::json::value check = check_strength();
  const boost::json::array& holes = check.at("holes").as_array();
  ASSERT_GE(holes.size(), 2U);
  EXPECT_THAT(text_at(holes.front(), "before"), HasSubstr("a * 2"));
  EXPECT_EQ(holes.back().at("user"), "s001");

  const std::string rejudge =
      "/rejudges/" +
      text_at(teacher_.must("POST /problems/sum/strength/" + text_at(holes.back(), "id") + "/test"),
              "only");
  EXPECT_TRUE(eventually([&] { return teacher_.must("GET " + rejudge).at("status") == "ready"; }));
  EXPECT_EQ(teacher_.must("GET " + rejudge).at_pointer("/verdicts/0/after/verdict"), "WA");
  EXPECT_EQ(student_.must("GET " + path).at("verdict"), "AC");

  add_problem(teacher_, "sum", files);
  EXPECT_EQ(teacher_.must("GET /problems/sum").at("tests"), 4);
  EXPECT_THAT(check_strength().at("holes").as_array(), IsEmpty());
}

}  // namespace
}  // namespace gavel::testing
