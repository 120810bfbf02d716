#include <fmt/core.h>

#include "tests/commands/local.hpp"

namespace gavel::testing {
namespace {

// Right only where the first number is positive.
constexpr const char* kAbsolute = "a, b = map(int, input().split())\nprint(abs(a) + b)";
constexpr const char* kTestlibStyle =
    "import sys\nsys.exit(open(sys.argv[2], 'rb').read().split() != open(sys.argv[3], "
    "'rb').read().split())";

class Formats : public Local {
 protected:
  Words test_names(const std::string& package) const {
    Words names;
    const auto report =
        gavel({"judge", package, file("a.py", kSumInPython), "--json", "--all"}).json();
    for (const auto& test : report.at("tests").as_array())
      names.emplace_back(test.at("name").as_string());
    return names;
  }

  // Judges a right and a partly right program, and again after an export.
  void expect_verdicts(const std::string& package, const std::string& right,
                       const std::string& partly) const {
    const std::string zip = home_.path() / "out.zip";
    const Finished exported = gavel({"problem", "export", package, zip});
    ASSERT_EQ(exported.code, 0) << exported.err;
    for (const std::string& each : {package, zip}) {
      EXPECT_EQ(judged(each, kSumInPython), right) << each;
      EXPECT_EQ(judged(each, kAbsolute), partly) << each;
      const Finished verified = gavel({"problem", "verify", each});
      EXPECT_EQ(verified.code, 0) << verified.out << verified.err;
    }
  }

  static Files legacy(const Files& more) {
    Files files = more;
    files.insert({{"problem.yaml", "type: scoring\n"},
                  {".timelimit", "1\n"},
                  {"data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample\n"},
                  {"data/sample/1.in", "1 2\n"},
                  {"data/sample/1.ans", "3\n"},
                  {"data/secret/testdata.yaml", "grader_flags: accept_if_any_accepted\n"},
                  {"data/secret/a/testdata.yaml", "accept_score: 30\ngrader_flags: min\n"},
                  {"data/secret/a/1.in", "2 2\n"},
                  {"data/secret/a/1.ans", "4\n"},
                  {"data/secret/b/testdata.yaml", "accept_score: 70\ngrader_flags: min\n"},
                  {"data/secret/b/1.in", "-5 2\n"},
                  {"data/secret/b/1.ans", "-3\n"},
                  {"submissions/partially_accepted/abs.py", kAbsolute}});
    return files;
  }
};

TEST_F(Formats, BareFilesAsTheyComeOutOfAZip) {
  folder("作业", {{"第一题/data/0.in", "1 2\r\n"},
                  {"第一题/data/0.out", "3\r\n"},
                  {"第一题/data/2.IN", "2 2"},
                  {"第一题/data/2.ANS", "4"},
                  {"第一题/data/10.in", "-5 2"},
                  {"第一题/data/10.ans", "-3"},
                  {"第一题/data/input11.txt", "1 1"},
                  {"第一题/data/output11.txt", "2"},
                  {"第一题/notes.docx", "x"},
                  {"__MACOSX/第一题/._0.in", "x"}});
  const std::string zip = home_.path() / "作业.zip";
  ASSERT_EQ(execute({"python3", "-m", "zipfile", "-c", zip, home_.path() / "作业"}).code, 0);
  EXPECT_THAT(test_names(zip), ElementsAre("secret/data/0", "secret/data/2", "secret/data/10",
                                           "secret/data/input11"));
  EXPECT_THAT(gavel({"problem", "verify", zip}).err,
              AllOf(HasSubstr("ignored"), HasSubstr("__MACOSX/"), HasSubstr("notes.docx")));
  expect_verdicts(zip, "AC 100", "WA 75");
  EXPECT_EQ(judged(zip, "print(' ', sum(map(int, input().split())))"), "PE 0");
}

TEST_F(Formats, OnlyWhatIsPlainlyASampleIsOne) {
  Files files;
  for (const std::string name : {"data/sample/1", "data/secret/sample", "data/sampled_big"}) {
    files.insert({{name + ".in", "1 2"}, {name + ".out", "3"}});
  }
  EXPECT_THAT(
      test_names(folder("bare", files)),
      ElementsAre("sample/data/sample/1", "secret/data/sampled_big", "secret/data/secret/sample"));
  const std::string zip = home_.path() / "out.zip";
  gavel({"problem", "export", package({{"data/secret/1.interaction", "<7340021"}}), zip});
  EXPECT_THAT(execute({"python3", "-m", "zipfile", "-l", zip}).out,
              AllOf(HasSubstr("data/sample/1.in"), Not(HasSubstr("interaction"))));
}

TEST_F(Formats, NothingInASetIsDroppedOrMergedSilently) {
  Files files{{"general-notes.txt", "x"}, {"C.7z", "x"}, {"p3/sol.py", "print(4)"}};
  for (const std::string name : {"p1/tc/1", "p2/tc/1", "p3/few/1", "p3/many/1"}) {
    files.insert({{name + ".in", "1 2"}, {name + ".out", "3"}});
  }
  const Finished finished = gavel({"problem", "verify", folder("set", files)});
  EXPECT_THAT(finished.out,
              AllOf(HasSubstr("p1 (bare files): 1 tests"), HasSubstr("p3 (bare files): 2 tests"),
                    HasSubstr("2 of 3 verified")));
  EXPECT_THAT(finished.err, AllOf(HasSubstr("C.7z"), HasSubstr("general-notes.txt")));
}

TEST_F(Formats, FpsTestsPairByPositionUnlessTheirNamesAgree) {
  const auto with = [&](const std::string& tests) {
    return judged(
        file("x.xml", "<fps><item><time_limit>1</time_limit><memory_limit>64</memory_limit>" +
                          tests + "</item></fps>"),
        kSumInPython);
  };
  const std::string inputs =
      "<test_input name='a'>1 2</test_input><test_input name='a'>2 2</test_input>";
  EXPECT_EQ(
      with(inputs + "<test_output name='a'>3</test_output><test_output name='a'>4</test_output>"),
      "AC");
  EXPECT_EQ(with(replaced(inputs, "'a'>2", "'b'>2") +
                 "<test_output>3</test_output><test_output>4</test_output>"),
            "AC");
  EXPECT_THAT(with("<test_output>3</test_output>"), HasSubstr("more test_output than test_input"));
}

TEST_F(Formats, ASolutionWritesTheAnswersForInputsOrAGenerator) {
  EXPECT_EQ(
      judged(folder("inputs", {{"1.in", "1 2"}, {"2.in", "-5 2"}, {"mine.c", kSumInC}}), kAbsolute),
      "WA 50");
  const std::string made = folder(
      "made", {{"gen.py", "import sys\nprint(int(sys.argv[1]) - 3, 1)"}, {"std.py", kSumInPython}});
  expect_verdicts(made, "AC 100", "WA 80");
  EXPECT_THAT(judged(folder("lonely", {{"1.in", "1 2"}}), kAbsolute),
              HasSubstr("lonely/1.in: there is no answer"));
}

TEST_F(Formats, LegacyScoresAndGraders) {
  expect_verdicts(folder("old", legacy({})), "AC 100", "WA 30");
  Files checked{
      {"problem.yaml", "type: scoring\nvalidation: custom"},
      {"data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample\nrange: 0 100"},
      {"output_validators/c.py",
       "import sys\nexit(42 if sys.stdin.buffer.read() == open(sys.argv[2], 'rb').read() else "
       "43)"}};
  expect_verdicts(folder("old", legacy(checked)), "AC 100", "WA 30");
  checked["problem.yaml"] += " score";
  EXPECT_THAT(
      gavel({"problem", "export", folder("old", legacy(checked)), home_.path() / "out.zip"}).err,
      HasSubstr("cannot express a legacy checker's scores"));
  const std::string graded = folder(
      "old", legacy({{"data/secret/b/testdata.yaml", "grading: custom\ngrader_flags: '35'\n"},
                     {"data/secret/b/1.in", "5 2\n"},
                     {"data/secret/b/1.ans", "7\n"},
                     {"data/secret/b/inner/testdata.yaml", "grading: default\ngrader_flags: avg\n"},
                     {"data/secret/b/inner/1.in", "-5 2\n"},
                     {"data/secret/b/inner/1.ans", "-3\n"},
                     {"graders/times.py",
                      "import sys\nprint('AC', int(sys.argv[1]) * sum(float(line.split()[1]) for "
                      "line in sys.stdin))"}}));
  EXPECT_EQ(judged(graded, kSumInPython), "AC 100");
  EXPECT_EQ(judged(graded, kAbsolute), "WA 65");
  fs::remove(home_.path() / "out.zip");
  EXPECT_THAT(gavel({"problem", "export", graded, home_.path() / "out.zip"}).err,
              HasSubstr("cannot express a custom grader"));
  EXPECT_FALSE(fs::exists(home_.path() / "out.zip"));
}

TEST_F(Formats, DomjudgeExtrasAndBuildScripts) {
  const std::string path =
      package({{"problem.yaml", "validation: custom\nvalidator_flags: loud\n"},
               {"domjudge-problem.ini", "name = \"Sum\"\r\ntimelimit='2.5'\r\n"},
               {"output_validators/c/build",
                "#!/bin/sh\necho 'read got; [ \"$got $4\" = \"$(cat $2) loud\" ] && exit 42; exit "
                "43' | sed '1i#!/bin/sh' >run; chmod +x run\n"},
               {"submissions/odd/abs.py",
                std::string("# @EXPECTED_RESULTS@: WRONG-ANSWER\n") + kAbsolute}});
  expect_verdicts(path, "AC", "WA");
  EXPECT_THAT(gavel({"problem", "verify", path}).out,
              AllOf(HasSubstr("2.5 s"), HasSubstr("ok  odd/abs.py")));
}

TEST_F(Formats, PolygonRunsItsGenerators) {
  const std::string path =
      folder("polygon",
             {{"problem.xml", R"(<problem short-name="sum"><judging input-file="" output-file="">
<testset name="tests"><time-limit>1500</time-limit><memory-limit>67108864</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests><test method="manual" sample="true" group="0"/><test cmd="gen 4 4" group="late" points="50"/>
<test cmd="gen -5 2" group="1" points="20"/><test cmd="gen 5 2" group="2" points="30"/></tests>
<groups><group name="late" points-policy="complete-group"><dependencies><dependency group="1"/></dependencies></group></groups>
</testset></judging><files><executables><executable><source path="files/gen.py" type="python.3"/></executable></executables></files>
<assets><checker><source path="files/check.py" type="python.3"/></checker><solutions>
<solution tag="main"><source path="solutions/sum.c" type="c.gcc"/></solution>
<solution tag="wrong-answer"><source path="solutions/abs.py" type="python.3"/></solution></solutions></assets></problem>)"},
              {"tests/01", "1 2\r\n"},
              {"files/gen.py", "import sys\nprint(*sys.argv[1:])"},
              {"files/check.py", kTestlibStyle},
              {"solutions/sum.c", kSumInC},
              {"solutions/abs.py", kAbsolute}});
  expect_verdicts(path, "AC 100", "WA 30");
  file("polygon/problem.xml",
       replaced(read_file(path + "/problem.xml", KiB(9)), "points=\"20\"", "points=\"nan\""));
  EXPECT_THAT(judged(path, kAbsolute), HasSubstr("points must be from 0"));
}

TEST_F(Formats, HydroSubtasksAndLimits) {
  Files files{{"problem.yaml", "title: 求和\npid: P1\n"},
              {"problem_zh.md", "求和"},
              {"testdata/config.yaml", "time: 1s\nmemory: 64m\n"},
              {"testdata/1-1.in", "1 2"},
              {"testdata/1-1.out", "3"},
              {"testdata/2-1.in", "-5 2"},
              {"testdata/2-1.out", "-3"},
              {"testdata/3-1.in", "2 2"},
              {"testdata/3-1.out", "4"}};
  expect_verdicts(folder("hydro", files), "AC 100", "WA 67");
  gavel({"problem", "export", folder("hydro", files), home_.path() / "plain.zip", "--bapctools"});
  EXPECT_EQ(judged(home_.path() / "plain.zip", kAbsolute), "WA");
  files["testdata/check.py"] = kTestlibStyle;
  files["testdata/config.yaml"] = R"(checker_type: testlib
checker: check.py
subtasks:
  - {id: 1, score: 40, type: sum, cases: [{input: 1-1.in, output: 1-1.out, score: 10}, {input: 2-1.in, output: 2-1.out}]}
  - {id: 2, if: [1], cases: [{input: 3-1.in, output: 3-1.out}]}
)";
  expect_verdicts(folder("hydro", files), "AC 100", "WA 10");
  files["testdata/config.yaml"] =
      "subtasks: [{cases: [{input: 1-1.in, output: 1-1.out, time: 100ms}, {input: 3-1.in, output: "
      "3-1.out}], type: sum}]";
  EXPECT_EQ(judged(folder("hydro", files), "import time\nwhile time.process_time() < 0.3: pass\n" +
                                               std::string(kSumInPython)),
            "TLE 50");
  files["testdata/config.yaml"] = "type: objective";
  EXPECT_THAT(judged(folder("hydro", files), kAbsolute),
              HasSubstr("config.yaml:1: objective problems are not supported"));
}

TEST_F(Formats, Qduoj) {
  expect_verdicts(
      folder("export",
             {{"1/problem.json",
               R"({"title": "Sum", "time_limit": 1000, "memory_limit": 64, "rule_type": "OI",
"description": {"format": "html", "value": "<p>Add</p>"}, "spj": null, "template": {}, "test_case_score": [
{"input_name": "1.in", "output_name": "1.out", "score": 10}, {"input_name": "2.in", "output_name": "2.out", "score": 90}]})"},
              {"1/testcase/1.in", "1 2"},
              {"1/testcase/1.out", "3"},
              {"1/testcase/2.in", "-5 2"},
              {"1/testcase/2.out", "-3"}}),
      "AC 100", "WA 10");
}

TEST_F(Formats, FpsItemsStandAlone) {
  const std::string item =
      "<item><title>求和</title><time_limit unit=\"ms\">1500</time_limit><memory_limit "
      "unit=\"kb\">65536</memory_limit>"
      "<sample_input>1 2</sample_input><sample_output>3</sample_output>"
      "<test_input name=\"b\"><![CDATA[-5 2]]></test_input><test_input name=\"a\">2 2</test_input>"
      "<test_output name=\"a\">4</test_output><test_output name=\"b\">-3</test_output>{}</item>";
  const auto fps = [&](const std::string& more, const std::string& other = "") {
    return file("set.xml", "<?xml version=\"1.0\"?>\n<fps>" + other +
                               fmt::format(fmt::runtime(item), more) + "</fps>");
  };
  expect_verdicts(fps(""), "AC", "WA");
  expect_verdicts(fps("<spj language=\"Python\">import sys\nsys.exit(open(sys.argv[3], "
                      "'rb').read().strip() != open(sys.argv[2], 'rb').read())</spj>"),
                  "AC", "WA");
  EXPECT_EQ(
      judged(fps("<append language=\"Python\">print(add(*map(int, input().split())))</append>"),
             "def add(a, b): return a + b"),
      "AC");

  const Finished set =
      gavel({"problem", "verify", fps("", "<item><remote_oj>bas</remote_oj></item>")});
  EXPECT_EQ(set.code, 1);
  EXPECT_THAT(set.out, AllOf(HasSubstr("set-2 (FPS): 3 tests, 1.5 s, 64 MiB"),
                             HasSubstr("1 of 2 verified")));
  EXPECT_THAT(set.err, HasSubstr("item 1 (): it has no tests, because it is judged at bas"));
  EXPECT_THAT(judged(file("broken.xml", "<fps>\n<item></fps>"), kAbsolute),
              HasSubstr("broken.xml:2: not valid XML"));
}

TEST_F(Formats, XmlEntitiesAreNotExpanded) {
  const std::string secret = file("secret", "7");
  EXPECT_EQ(judged(file("x.xml", "<!DOCTYPE fps [<!ENTITY x SYSTEM \"" + secret +
                                     "\">]><fps><item><time_limit>1</time_limit>"
                                     "<memory_limit>64</memory_limit><test_input>1</"
                                     "test_input><test_output>&x;</test_output></item></fps>"),
                   "print('&x;')"),
            "AC");
}

TEST_F(Formats, TestlibComesFromTheSettingsIfThePackageHasNone) {
  const std::string path =
      folder("bare", {{"1.in", "1 2"},
                      {"1.out", "3"},
                      {"checker.c", "#include \"testlib.h\"\nint main(void) { return VERDICT; }"}});
  file("testlib.h", "#define VERDICT 2\n");
  EXPECT_THAT(
      gavel({"judge", path, file("a.c", kSumInC), "--config", file("c.yaml", "testlib: testlib.h")})
          .out,
      HasSubstr("(PE)"));
}

}  // namespace
}  // namespace gavel::testing
