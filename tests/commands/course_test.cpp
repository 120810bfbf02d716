#include "judge/sheets/table.hpp"
#include "judge/store/session.hpp"
#include "tests/commands/taught.hpp"

namespace gavel::testing {
namespace {

constexpr const char* kFarOff = "2099-01-01T00:00";

class CourseRoster : public Taught {
 protected:
  Finished import(std::string_view content, Words options = {"--json"}) const {
    options.insert(options.begin(), {"roster", "import", "algo", daemon_.file("roster", content)});
    return attempt(options);
  }

  Words roster() const { return csv({"roster", "export", "algo"}); }
};

TEST_F(CourseRoster, EveryWayOfSavingItGivesTheSameStudentsWithTheirZeros) {
  for (const std::string& content :
       Words{"id,name\n0042,学生一\n0043,学生二\n",
             "\xEF\xBB\xBF算法课名单\r\n\r\n学号,姓名\r\n0042,学生一\r\n,\r\n0043,学生二\r\n",
             "学号;姓名\n0042;学生一\n0043;学生二", "姓名\t学号\n学生一\t0042\n学生二\t0043\n",
             to_xlsx({{"学号", "姓名"}, {"0042", "学生一"}, {"0043", "学生二"}}, "名单",
                     daemon_.home())}) {
    EXPECT_THAT(
        columns(import(content, {"--dry-run", "--json"}).json().at("students"), {"id", "name"}),
        ElementsAre("0042 学生一", "0043 学生二"));
  }
  EXPECT_THAT(roster(), ElementsAre("Student ID,Name,Section"));
}

TEST_F(CourseRoster, OneThatIsNotUtf8SaysSoAndOffersEncodings) {
  const std::string content = "id,name\n0042,\xD1\xA7\xC9\xFA\xD2\xBB\n";
  const Finished refused = import(content);
  EXPECT_EQ(refused.code, 2);
  EXPECT_THAT(refused.err, AllOf(HasSubstr("line 2"), HasSubstr("UTF-8"), HasSubstr("gb18030")));
  EXPECT_THAT(import(content, {"--encoding", "GB18030"}).out,
              AllOf(HasSubstr("学生一"), HasSubstr("FIRST PASSWORD")));
}

TEST_F(CourseRoster, ThreeHundredBadRowsAreListedByRowAndNothingIsImported) {
  std::string content = "id,name\ns001,Student One\n";
  for (int count = 0; count < 300; ++count) content += ",Student Two\n";
  const Finished refused = import(content);
  EXPECT_EQ(refused.code, 2);
  EXPECT_EQ(refused.json().at("errors").as_array().size(), 300);
  const Words lines = split(refused.err, "\n");
  ASSERT_EQ(lines.size(), 301);
  EXPECT_THAT(lines[0], HasSubstr("row 3: "));
  EXPECT_THAT(lines[299], HasSubstr("row 302: "));
  EXPECT_EQ(roster().size(), 1);
}

TEST_F(CourseRoster, ExportingAndImportingChangesNothing) {
  import("id,name,section\n0042,=1+1,01\n1e5,\"One, \"\"Student\"\"\",\ns003,'学生三,二班\n");
  run({"course", "member", "algo", "学生", "--role", "student"});
  const Words before = roster();
  for (const char* name : {"out.csv", "out.XLSX"}) {
    run({"roster", "export", "algo", daemon_.home() / name, "--lang", "zh"});
    const auto reply = import(read_file(daemon_.home() / name, MiB(1))).json();
    EXPECT_EQ(reply.at("counts").at("unchanged"), 4) << name;
  }
  EXPECT_EQ(roster(), before);
}

TEST_F(CourseRoster, AFirstPasswordSignsInAndIsShownOnce) {
  const std::string content = "id,name\ns001,Student One\n";
  const auto password = import(content).json().at("students").at(0).at("password");
  EXPECT_NO_THROW(api("").send("POST", {"session"}, {{"name", "s001"}, {"password", password}}));
  EXPECT_THAT(import(content).out, Not(HasSubstr("password")));
}

TEST_F(CourseRoster, AFormulaOrAScriptInANameStaysText) {
  import("id,name\ns001,=1+1\ns002,<script>alert(1)</script>\n");
  EXPECT_THAT(gradebook().at(1), StartsWith("s001,'=1+1,"));
  EXPECT_THAT(xlsx({"gradebook", "export", "algo"}).at(1), StartsWith("s001,=1+1,"));
  for (const char* path : {"/courses/algo/members", "/courses/algo/gradebook"}) {
    EXPECT_THAT(page(instructor_, path),
                AllOf(HasSubstr("&lt;script&gt;alert"), Not(HasSubstr("<script>alert"))));
  }
}

TEST_F(CourseRoster, AFailedExportLeavesTheFileAlone) {
  const std::string file = daemon_.file("grades.csv", "last week's");
  EXPECT_EQ(attempt({"gradebook", "export", "other", file}).code, 2);
  enrol("学生");
  EXPECT_THAT(daemon_.as(student_, {"gradebook", "export", "algo", file}).err,
              HasSubstr("only staff"));
  EXPECT_EQ(read_file(file, KiB(1)), "last week's");
  EXPECT_THAT(attempt({"roster", "export", "algo", file + ".pdf"}).err, HasSubstr(".csv or .xlsx"));
  EXPECT_THAT(attempt({"roster", "export", "algo", file + "/a.csv"}).err,
              HasSubstr("cannot write"));
  EXPECT_EQ(attempt({"roster", "export", "algo", "-", "--json"}).code, 2);
}

TEST_F(CourseRoster, AnIdIsOneSegmentOfAnAddress) {
  for (const std::string id : {"algo/members", "algo?x", "alg%6F", "a b+#"}) {
    EXPECT_THAT(attempt({"course", "show", id}).err, HasSubstr("no course `" + id + "`"));
  }
  EXPECT_THAT(attempt({"course", "show", ""}).err, HasSubstr("cannot be empty"));
  EXPECT_THAT(run({"course", "list"}).out, HasSubstr("algo  算法   Asia/Shanghai  instructor"));
}

class CourseWork : public Taught {
 protected:
  void SetUp() override {
    Taught::SetUp();
    enrol("学生");
  }

  Words log(Words filter) const {
    filter.insert(filter.begin(), {"list", "--json"});
    return columns(run(filter).json().at("submissions"), {"id", "days_late"});
  }

  void change(const boost::json::object& settings) const {
    api(instructor_).send("PATCH", {"assignments", "1"}, settings);
  }

  std::string hand_in(const std::string& name, std::string_view content) const {
    return refusal([&] {
      api(student_).upload({"assignments", "1", "reports"}, {{"name", name}}, stream_of(content),
                           bytes(content.size()));
    });
  }
};

TEST_F(CourseWork, DueAt2359InShanghaiIsOnTimeAt1558UtcAndLateAt1601) {
  assign("2021-03-01 23:59", {"--late-percent", "10", "--counting", "last"});
  submit_at("学生", {{"2021-03-01T15:58", kSumInPython}, {"2021-03-01T16:01", kSumInPython}});
  EXPECT_THAT(log({}), ElementsAre("2 1", "1 -"));
  EXPECT_THAT(page(student_, "/submissions"),
              AllOf(HasSubstr("2021-03-01 23:58</time></"),
                    HasSubstr("2021-03-02 00:01</time> <span class=\"tag late\">1 d late")));
  const Words rows = xlsx({"list", "--export"});
  EXPECT_EQ(rows.at(1), "2,2021-03-02 00:01:00+08:00,学生,Student One,algo,1,sum,1,python,AC,,1");
  EXPECT_EQ(rows.at(2), "1,2021-03-01 23:58:00+08:00,学生,Student One,algo,1,sum,1,python,AC");
  EXPECT_EQ(csv({"list", "--export"}).at(1), rows[1]);
  EXPECT_EQ(points(), 72);
  EXPECT_THAT(log({"--course", "algo", "--until", "2021-03-01T23:58"}), ElementsAre("1 -"));
  EXPECT_THAT(log({"--from", "2021-03-02T00:00+08:00"}), ElementsAre("2 1"));
}

TEST_F(CourseWork, ADeadlineAcrossAClockChangeHasOneAnswerWhateverTheClientsClock) {
  api(instructor_).send("PATCH", {"courses", "algo"}, {{"time_zone", "America/New_York"}});
  assign("2021-03-14T23:59", {"--late-percent", "25", "--counting", "last"});
  // By winter time, which held at the opening, both would be on time.
  submit_at("学生", {{"2021-03-15T03:59:59", kSumInPython}, {"2021-03-15T04:00", kSumInPython}});
  EXPECT_THAT(log({}), ElementsAre("2 1", "1 -"));
  EXPECT_EQ(points(), 60);
  for (const char* path : {"/courses/algo", "/assignments/1", "/problems/sum"}) {
    EXPECT_THAT(page(student_, path), HasSubstr("2021-03-14 23:59</time>")) << path;
  }
  EXPECT_THAT(run({"course", "show", "algo"}).out, HasSubstr("2021-03-14 23:59-04:00  closed"));
  EXPECT_THAT(attempt({"assignment", "extend", "1", "学生", "2021-11-07T01:30"}).err,
              HasSubstr("twice"));

  const std::string body = R"({"problem": "sum", "language": "python", "source": "pass"})";
  EXPECT_THAT(daemon_.exchange("POST /api/v1/submissions HTTP/1.1\r\nConnection: close\r\n"
                               "Date: Mon, 01 Mar 2021 00:00:00 GMT\r\nAuthorization: Bearer " +
                               student_ + "\r\nContent-Length: " + std::to_string(body.size()) +
                               "\r\n\r\n" + body),
              HasSubstr("days_late"));
}

TEST_F(CourseWork, TheGradebookFollowsPenaltiesExtensionsRulesAndOverrides) {
  enrol("s002", "Student Two");
  assign("2021-03-01T23:59", {"--late-percent", "12.5", "--rubric", "Style=20"});
  submit_at("学生", {{"2021-03-03T00:00", kSumInPython}, {"2021-03-04T00:00", "print(3)"}});
  EXPECT_EQ(points(), 60);
  run({"assignment", "extend", "1", "学生", "2021-03-02T23:59"});
  EXPECT_EQ(points(), 70);
  change({{"counting", "last"}});
  EXPECT_EQ(points(), 0);
  change({{"counting", "best"}});
  run({"assignment", "extend", "1", "学生", "none"});
  EXPECT_EQ(points(), 60);

  ApiClient staff = api(instructor_);
  staff.send("PUT", {"assignments", "1", "marks"},
             {{"user", "学生"},
              {"marks", boost::json::array{boost::json::object{{"id", 1}, {"points", 17.25}}}}});
  staff.send("PUT", {"assignments", "1", "override"},
             {{"user", "s002"}, {"problem", "sum"}, {"points", 33}, {"reason", "In person"}});
  const std::string heading =
      "Student ID,Name,Section,Lab (100),Total (100),Lab: sum (80),"
      "Lab: Style (20)";
  const std::string row = "学生,Student One,,77.25,77.25,60,17.25";
  EXPECT_THAT(gradebook(), ElementsAre(heading, "s002,Student Two,,33,33,33,", row));
  EXPECT_THAT(xlsx({"gradebook", "export", "algo"}),
              ElementsAre(heading, "s002,Student Two,,33,33,33", row));
  EXPECT_EQ(staff.get({"courses", "algo", "gradebook"}).at("students").at(1).at("points"), 77.25);
  EXPECT_THAT(page(instructor_, "/courses/algo/gradebook"), HasSubstr("77.25"));
  EXPECT_THAT(page(student_, "/assignments/1"), HasSubstr("77.25"));
}

TEST_F(CourseWork, AProblemIsNeverWorthLessThanAnOverrideOfIt) {
  assign(kFarOff);
  api(instructor_)
      .send("PUT", {"assignments", "1", "override"},
            {{"user", "学生"}, {"problem", "sum"}, {"points", 80}, {"reason", "In person"}});
  const boost::json::array tasks{boost::json::object{{"problem", "sum"}, {"max_points", 40}}};
  EXPECT_THAT(refusal([&] { change({{"problems", tasks}}); }), HasSubstr("up to 80"));
}

TEST_F(CourseWork, ASubmissionGoesToTheNamedAssignmentInItsLanguages) {
  assign(kFarOff, {"--language", "c", "--language", "cpp"});
  assign(kFarOff);
  EXPECT_THAT(submit(student_, kSumInPython).err, HasSubstr("name one with --assignment"));
  EXPECT_THAT(submit(student_, kSumInPython, {"--assignment", "1"}).err, HasSubstr("only c, cpp"));
  EXPECT_THAT(submit(student_, kSumInPython, {"--assignment", "2", "--wait"}).out,
              HasSubstr("For assignment 2 of algo, on time"));
  EXPECT_THAT(log({"--assignment", "1"}), IsEmpty());
  EXPECT_EQ(gradebook().at(1), "学生,Student One,,0,80,80,,80");
}

TEST_F(CourseWork, ABadAssignmentIsRefused) {
  const Files cases{{"sum", "needs its points"}, {"sum=many", "a number"}, {"no=1", "no problem"}};
  for (const auto& [task, cause] : cases) {
    const Finished refused =
        attempt({"assignment", "add", "algo", "--title", "A", "--due", kFarOff, "--problem", task});
    EXPECT_EQ(refused.code, 2);
    EXPECT_THAT(refused.err, HasSubstr(cause));
  }
  EXPECT_THAT(run({"course", "show", "algo"}).out, HasSubstr("No assignments"));
}

TEST_F(CourseWork, ALabReportIsRefusedWithTheReason) {
  assign(kFarOff, {"--report", "--report-rubric", "Analysis=20"});
  EXPECT_THAT(hand_in("lab.docx", "PK\3\4"), HasSubstr("PDF or a Markdown"));
  EXPECT_THAT(hand_in("lab.pdf", "only named so"), HasSubstr("PDF or a Markdown"));
  EXPECT_THAT(hand_in("lab.md", " \n"), HasSubstr("empty"));
  EXPECT_THAT(hand_in("lab.md", "\xD6\xD0\xCE\xC4"), HasSubstr("not UTF-8"));
  EXPECT_THAT(hand_in("lab.md", std::string(MiB(2).size(), 'x')), HasSubstr("1 MiB"));
  EXPECT_EQ(hand_in("实验 1+2.md", "# 报告\n"), "(not refused)");
  EXPECT_EQ(api(instructor_).get({"reports", "1"}).at("filename"), "实验 1+2.md");
  change({{"due_at", "2021-01-01T00:00"}});
  EXPECT_THAT(hand_in("lab.md", "Late"), HasSubstr("deadline has passed"));
  change({{"wants_report", false}, {"rubric", boost::json::array()}});
  EXPECT_THAT(hand_in("lab.md", "Unasked"), HasSubstr("asks for no lab report"));
}

TEST_F(CourseWork, PublishingOpensAProblemAndWithdrawingClosesIt) {
  run({"problem", "publish", "sum", "--withdraw"});
  EXPECT_EQ(submit(student_, kSumInPython).code, 2);
  run({"problem", "publish", "sum"});
  EXPECT_EQ(submit(student_, kSumInPython).code, 0);
}

TEST_F(CourseWork, TheAuditLogOnlyGrows) {
  assign(kFarOff);
  Database database(daemon_.data() / "gavel.db");
  for (const char* statement : {"UPDATE audit SET action = ''", "DELETE FROM audit"}) {
    EXPECT_THAT([&] { write(database, statement); },
                ::testing::ThrowsMessage<std::exception>(HasSubstr("append-only")));
  }
  EXPECT_THAT(columns(api(instructor_).get({"courses", "algo", "audit"}).at("entries"), {"action"}),
              ElementsAre("assignment_added", "member_set", "course_added"));
}

}  // namespace
}  // namespace gavel::testing
