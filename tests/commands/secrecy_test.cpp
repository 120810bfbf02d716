// What students must not learn. routes_test has who may call what; this is about what answers hold.
#include "tests/commands/classroom.hpp"

namespace gavel::testing {
namespace {

// The start of the first secret test's input and of its answer.
constexpr const char* kSecret = "73400";
// Passes the sample, and then copies its input to wherever it can.
constexpr const char* kTelltale =
    "import sys\na, b = map(int, input().split())\nprint(a, file=sys.stderr)\n"
    "print(3 if a == 1 else a)\n";

class Secrecy : public Classroom {};

TEST_F(Secrecy, DraftsAndUnopenedAssignmentsAreLikeNothingAtAll) {
  const Words probes{"GET /problems/exam",
                     "GET /problems/exam/statement",
                     "GET /problems/exam/files/attachments/a.txt",
                     "GET /problems/exam/draft",
                     "GET /assignments/1",
                     "GET /assignments/1/grades",
                     "GET /submissions?problem=exam",
                     "GET /submissions?assignment=1",
                     "GET /submissions?course=algo",
                     "GET /problems",
                     "GET /problems?search=hidden",
                     "GET /problems?tag=hidden",
                     "GET /courses/algo",
                     "GET /overview"};
  const auto everything = [&] {
    Words answers;
    for (const std::string& probe : probes) answers.push_back(shown(student_, {probe}));
    answers.push_back(shown(student_, {"POST /submissions"}, submission("exam", "print(3)")));
    answers.push_back(shown(student_, {"POST /assignments/1/reports?name=a.md"}, "Early."));
    return answers;
  };
  // With a second course, the log's page has to choose whose assignments it offers.
  add_course(teacher_, "os");
  enrol(teacher_, "os", student_.name);
  const Words before = everything();

  add_problem(teacher_, "exam",
              {{"problem.yaml", kVersionLine + std::string("name: Hidden\nkeywords: [hidden]\n"
                                                           "limits: {time_limit: 1}\n")},
               {"attachments/a.txt", "hidden"}});
  set("Hidden", "exam", kUnopened);
  submit(teacher_, "exam", kSumInPython);
  const Words after = everything();
  for (std::size_t index = 0; index < after.size(); ++index) {
    EXPECT_TRUE(after[index] == before[index])
        << (index < probes.size() ? probes[index] : "a change");
  }
  EXPECT_EQ(teacher_.must("GET /problems").at("tags"), boost::json::array{"hidden"});
}

TEST_F(Secrecy, APublishedProblemDoesNotTellOfAnUnopenedAssignment) {
  add_problem(teacher_, "sum");
  teacher_.must("PATCH /problems/sum", R"({"published": true})");
  set("Surprise", "sum", kUnopened);
  const std::string work = submit(student_, "sum", kSumInPython);
  EXPECT_FALSE(student_.must("GET " + work).as_object().contains("assignment"));
  EXPECT_EQ(mention(shown(student_, {"GET /problems/sum", "GET /problems/sum?assignment=1",
                                     "GET " + work, "GET /submissions", "GET /overview"}),
                    "Surprise"),
            "");
  expect_status(404, student_, {"POST /submissions"},
                R"({"problem": "sum", "assignment": 1, "language": "python", "source": "1"})");
}

TEST_F(Secrecy, ADraftOpensWithItsAssignmentOnlyToThatCourse) {
  const Visitor outsider = person("s002");
  add_course(teacher_, "os");
  enrol(teacher_, "os", outsider.name);
  add_problem(teacher_, "sum");
  const std::string lab = set("Lab", "sum", kUnopened);
  const Words both{"GET /problems/sum", "GET " + lab};
  expect_status(404, student_, both);
  teacher_.must("PATCH " + lab, R"({"opens_at": "2020-01-01T00:00"})");
  expect_status(200, student_, both);
  expect_status(404, outsider, both);
  EXPECT_THAT(outsider.must("GET /problems").at("problems").as_array(), IsEmpty());
  teacher_.must("DELETE /courses/algo/members/s001");
  expect_status(404, student_, both);
}

TEST_F(Secrecy, AnAssignmentThatIsClosedAgainDoesNotShowThroughOldWork) {
  add_problem(teacher_, "sum");
  add_problem(teacher_, "surprise");
  const std::string lab = set("Lab", "sum");
  const std::string work = submit(student_, "sum", kSumInPython);
  student_.must("POST " + lab + "/reports?name=a.md", "It adds.");
  teacher_.must("PATCH " + lab, R"({"opens_at": "2098-01-01T00:00", "rubric":
      [{"name": "surprise", "max_points": 1}], "problems":
      [{"problem": "sum", "max_points": 1}, {"problem": "surprise", "max_points": 1}]})");
  expect_status(200, student_, {"GET " + work});
  EXPECT_EQ(mention(shown(student_, {"GET " + work, "GET /reports/1", "GET " + lab}), "surprise"),
            "");
}

TEST_F(Secrecy, NoWayLeadsToASecretTest) {
  const Words documents{"solution/solution.en.md", "solution/problem.en.pdf", "solution/figure.png",
                        "statement/notes.txt"};
  Files files{{"submissions/accepted/sum.py", kSumInPython + std::string("# ") + kSecret}};
  for (const std::string& path : documents) files[path] = kSecret;
  add_problem(teacher_, "sum", files);
  set("Lab", "sum");
  const std::string work = submit(student_, "sum", kTelltale);
  const std::string other = submit(student_, "sum", kSumInPython);
  const std::string applied = rejudge(teacher_, R"({"submission": 1})");
  teacher_.must("POST /rejudges/" + applied + "/apply");
  rejudge(teacher_, R"({"submission": 1})");

  Words refused = test_data(work);
  for (const std::string& request : test_data(other)) refused.push_back(request);
  for (const std::string& path : documents) refused.push_back("GET /problems/sum/files/" + path);
  // Its first judging, another submission's, and one that does not hold yet.
  for (const char* judging : {"?judging=1", "?judging=2", "?judging=4"}) {
    refused.push_back("GET " + work + judging);
    refused.push_back("GET " + work + "/tests/1" + judging);
  }
  for (const char* path : {"data/secret/1.in", "submissions/accepted/sum.py",
                           "attachments/..%2Fsolution%2Ffigure.png"}) {
    refused.push_back("GET /problems/sum/files/" + std::string(path));
  }
  expect_status(404, student_, refused);

  const Words allowed{"GET " + work,
                      "GET " + work + "/tests/1",
                      "POST " + work + "/tests/1/replays",
                      "GET " + work + "/comparisons/2",
                      "GET " + work + "/review",
                      "GET /problems/sum",
                      "GET /problems/sum/statement",
                      "GET /submissions",
                      "GET /assignments/1"};
  expect_status(200, student_, allowed);
  EXPECT_EQ(mention(shown(student_, allowed) + shown(student_, refused), kSecret), "");
  // The word is there to be found.
  for (const std::string& request : test_data(work)) {
    EXPECT_NE(mention(shown(teacher_, {request}), kSecret), "") << request;
  }
  EXPECT_EQ(teacher_.api("GET /problems/sum/files/solution/figure.png").body, kSecret);

  boost::json::object trial{{"language", "python"}, {"source", kTelltale}};
  EXPECT_THAT(tests_in(student_.must("POST /problems/sum/trials", serialize(trial))),
              ElementsAre("sample/1"));
  trial["input"] = "5 6";
  EXPECT_THAT(tests_in(student_.must("POST /problems/sum/trials", serialize(trial))),
              ElementsAre("input"));
}

TEST_F(Secrecy, NorDoLiveUpdatesAtAnyLevelOfFeedback) {
  add_problem(teacher_, "sum");
  const std::string lab = set("Lab", "sum");
  // It lingers on the last test, so that there are updates after the first secret one.
  const std::string slow =
      "import sys, time\na, b = map(int, input().split())\nprint(a, file=sys.stderr)\n"
      "time.sleep(0.4 if a < 0 else 0)\nprint(a + b)";
  EXPECT_EQ(mention(shown_live(student_, slow), kSecret), "");
  teacher_.must("PATCH " + lab, R"({"feedback": "samples"})");
  EXPECT_EQ(mention(shown_live(student_, slow), "secret/"), "");
  teacher_.must("PATCH " + lab, R"({"feedback": "verdict"})");
  const std::string text = shown_live(student_, slow);
  EXPECT_EQ(mention(text, "secret/") + mention(text, "sample/"), "");
}

TEST_F(Secrecy, EachLevelOfFeedbackShowsLess) {
  add_problem(teacher_, "sum");
  const std::string lab = set("Lab", "sum");
  const std::string work = submit(student_, "sum", kTelltale);
  const Words all{"sample/1", "secret/1"};
  for (const auto& [level, names] :
       std::map<std::string, Words>{{"tests", all}, {"samples", {"sample/1"}}, {"verdict", {}}}) {
    SCOPED_TRACE(level);
    teacher_.must("PATCH " + lab, serialize(boost::json::object{{"feedback", level}}));
    const auto report = student_.must("GET " + work);
    EXPECT_EQ(report.at("verdict"), "WA");
    EXPECT_EQ(tests_in(report), names);
    const std::string page = student_.page("GET " + work).body;
    for (const std::string& name : all) {
      EXPECT_EQ(mention(page, name).empty(), std::ranges::count(names, name) == 0) << name;
    }
    expect_status(names.empty() ? 404 : 200, student_,
                  {"GET " + work + "/tests/1", "GET " + work + "/tests/1/files/answer",
                   "POST " + work + "/tests/1/replays"});
    expect_status(404, student_, test_data(work));
    EXPECT_EQ(tests_in(teacher_.must("GET " + work)), all);
  }
}

TEST_F(Secrecy, StudentsSeeNothingOfEachOther) {
  const Visitor classmate = person("classmate");
  enrol(teacher_, "algo", classmate.name);
  // Grading another course gives no more in this one.
  add_course(teacher_, "os");
  const Visitor assistant = person("s003");
  enrol(teacher_, "algo", assistant.name);
  enrol(teacher_, "os", assistant.name, "grader");
  add_problem(teacher_, "sum");
  const std::string lab = set("Lab", "sum");
  submit(classmate, "sum", "print(3) # classmate");
  classmate.must("PUT /problems/sum/draft", R"({"language": "python", "source": "# classmate"})");
  classmate.must("POST " + lab + "/reports?name=classmate.md", "By classmate.");
  teacher_.must("PUT " + lab + "/extension",
                R"({"user": "classmate", "due_at": "2099-02-01T00:00"})");

  for (const Visitor& visitor : {student_, assistant}) {
    const std::string own = submit(visitor, "sum", kSumInPython);
    const std::string id = own.substr(own.rfind('/') + 1);
    expect_status(404, visitor,
                  {"GET " + own + "/comparisons/1", "GET /submissions/1/comparisons/" + id,
                   "GET /submissions/1?after=0", "GET " + own + "?judging=1", "GET /reports/1"});
    expect_status(403, visitor, {"GET " + lab + "?user=classmate", "GET " + lab + "?user=nobody"});
    Words requests{
        "GET /overview",     "GET /courses/algo",      "GET " + lab, "GET " + own, "GET /problems",
        "GET /problems/sum", "GET /problems/sum/draft"};
    for (const char* filter : {"", "?submission=1", "?course=algo", "?assignment=1", "?problem=sum",
                               "?verdict=WA", "?status=done", "?language=python"}) {
      requests.push_back("GET /submissions" + std::string(filter));
      requests.push_back("GET /exports/submissions" + std::string(filter));
    }
    EXPECT_EQ(mention(shown(visitor, requests), "classmate"), "") << visitor.name;
  }
  EXPECT_EQ(student_.api("GET /submissions?user=classmate").status, 403);
  EXPECT_EQ(student_.api("GET /submissions?user=nobody").status, 403);
  EXPECT_THAT(assistant.must("GET /submissions?user=classmate").at("submissions").as_array(),
              IsEmpty());
}

TEST_F(Secrecy, SiteStaffAreStudentsTowardTheProblemsThatTheyMustSolve) {
  const Visitor grader = person("grader", "grader");
  add_problem(teacher_, "sum", {{"solution/solution.en.md", kSecret}});
  add_problem(teacher_, "exam");
  teacher_.must("PATCH /problems/sum", R"({"published": true})");
  const std::string practice = submit(student_, "sum", kTelltale);
  const Words for_staff{"GET " + practice, "GET /problems/exam",
                        "GET /problems/sum/files/solution/solution.en.md"};
  expect_status(200, grader, for_staff);

  enrol(teacher_, "algo", grader.name);
  set("Lab", "sum");
  set("Exam", "exam", kUnopened);
  expect_status(404, grader, for_staff);
  EXPECT_EQ(grader.must("GET /problems/sum").at("role"), "student");
  const std::string own = submit(grader, "sum", kTelltale);
  expect_status(404, grader, test_data(own));
  EXPECT_EQ(mention(shown(grader, {"GET " + own}), kSecret), "");
  EXPECT_EQ(mention(shown(grader, {"GET /submissions", "GET /exports/submissions"}), "s001"), "");
  expect_status(404, grader, {"POST /rejudges"}, R"({"problem": "sum"})");
}

// What one instructor cannot do to another's problems and accounts.
class Ownership : public Classroom {
 protected:
  Ownership() { add_course(other_, "os"); }

  void expect_draft_is_safe() const {
    EXPECT_THAT(try_problem(other_, "exam", {{"data/secret/2.ans", "0\n"}}).err,
                HasSubstr("someone else's problem"));
    expect_status(403, other_, {"PATCH /problems/exam"}, R"({"published": true})");
    expect_status(403, other_, {"GET /problems/exam/form", "PUT /problems/exam/form"});
    expect_status(403, other_, {"POST /courses/os/assignments"}, assignment("Lab", "exam"));
    const auto problem = teacher_.must("GET /problems/exam");
    EXPECT_EQ(problem.at("version"), 1);
    EXPECT_EQ(problem.at("published"), false);
  }

  Words renewed_by_other() const {
    Words names;
    const auto renewed = other_.must("POST /courses/os/passwords");
    for (const auto& row : renewed.at("students").as_array()) names.push_back(text_at(row, "id"));
    return names;
  }

  Visitor other_ = person("other", "instructor");
};

TEST_F(Ownership, ADraftIsOnlyForItsAuthorAndTheCoursesThatTheySetItIn) {
  add_problem(teacher_, "exam");
  expect_draft_is_safe();
  add_problem(other_, "own");
  other_.must("POST /courses/os/assignments", assignment("Lab", "own"));
  expect_status(403, other_, {"PATCH /assignments/1"},
                R"({"problems": [{"problem": "exam", "max_points": 1}]})");
  expect_status(409, other_, {"POST /forms"}, R"({"id": "exam"})");

  enrol(teacher_, "algo", other_.name, "instructor");
  teacher_.must("POST /courses/algo/assignments", assignment("Exam", "exam"));
  expect_status(200, other_, {"PATCH /problems/exam"}, R"({"published": true})");
}

TEST_F(Ownership, EnrollingTheAuthorGivesNoRightToTheirDrafts) {
  add_problem(teacher_, "exam");
  enrol(other_, "os", teacher_.name, "instructor");
  expect_draft_is_safe();
}

TEST_F(Ownership, RenewingPasswordsReachesOnlyUnusedAccountsThatTheCallerMade) {
  const auto made_by = [](const Visitor& by, const char* course, const char* name) {
    return text_at(enrol(by, course, name), "password");
  };
  std::map<std::string, std::string> kept{{"by-admin", add_account("by-admin")},
                                          {"an-admin", add_account("an-admin", "admin")},
                                          {"by-teacher", made_by(teacher_, "algo", "by-teacher")},
                                          {"shared", made_by(other_, "os", "shared")},
                                          {"promoted", made_by(other_, "os", "promoted")},
                                          {"used", made_by(other_, "os", "used")}};
  teacher_.must("DELETE /courses/algo/members/by-teacher");
  enrol(teacher_, "algo", "shared");
  admin_.must("PATCH /users/promoted", R"({"role": "instructor"})");
  Visitor{&daemon_, "used"}.sign_in(kept.at("used"));
  for (const auto& account : kept) {
    EXPECT_FALSE(enrol(other_, "os", account.first).as_object().contains("password"));
  }
  const std::string lost = made_by(other_, "os", "unused");

  EXPECT_THAT(renewed_by_other(), ElementsAre("unused"));
  EXPECT_EQ((Visitor{&daemon_, "unused"}.sign_in(lost).status), 401);
  for (const auto& [name, password] : kept) {
    EXPECT_EQ((Visitor{&daemon_, name}.sign_in(password).status), 201) << name;
  }
}

}  // namespace
}  // namespace gavel::testing
