// The commands that need no server.

#include "tests/commands/local.hpp"

namespace gavel::testing {
namespace {

constexpr const char* kSeeded = "print(random.Random(sys.argv[1]).randrange(10**9), 1)";

TEST_F(Local, JudgeGivesAReportAndAnExitStatus) {
  const Finished right = gavel({"judge", package(), file("sum.c", kSumInC), "--json"});
  EXPECT_EQ(right.code, 0) << right.err;
  const auto report = right.json().as_object();
  EXPECT_EQ(report.at("verdict"), "AC");
  EXPECT_EQ(report.at("tests").at(2).at("name"), "secret/2");
  EXPECT_FALSE(report.contains("id") || report.contains("score"));

  const Finished wrong =
      gavel({"judge", package(), file("three.txt", "print(3)"), "--language", "python"});
  EXPECT_EQ(wrong.code, 1);
  EXPECT_THAT(wrong.out, AllOf(HasSubstr("line 1: expected 7340032, got 3\n"),
                               HasSubstr("Wrong answer (WA) on secret/1\n"),
                               Not(HasSubstr("secret/2")), Not(HasSubstr("\033"))));
  EXPECT_THAT(gavel({"judge", package(), file("3.py", "print(3)"), "--all"}).out,
              HasSubstr("secret/2"));
}

TEST_F(Local, OutputIsColouredOnATerminal) {
  const std::string command =
      built("gavel").native() + " judge " + package() + " " + file("sum.c", kSumInC);
  EXPECT_THAT(
      execute({"script", "-qec", command, "/dev/null"}, {"HOME=" + home_.path().native()}).out,
      HasSubstr("\033[32mAccepted (AC)\033[0m"));
}

TEST_F(Local, AProgramThatReadsLinesPassesOnWindowsFiles) {
  const std::string windows = package({{"gavel.yaml", "compare: exact\r\n"},
                                       {"data/secret/1.in",
                                        "\xEF\xBB\xBF"
                                        "abcd\r\n"},
                                       {"data/secret/1.ans",
                                        "\xEF\xBB\xBF"
                                        "4\r\n"},
                                       {"data/secret/2.ans", "4\r\n"}});
  const std::string length = "import sys\nprint(len(sys.stdin.buffer.readline()) - 1)";
  EXPECT_EQ(gavel({"judge", windows, file("length.py", length)}).code, 0);
}

TEST_F(Local, BadInputGetsOneMessageThatNamesTheCause) {
  const std::string sum = package();
  const std::string source = file("sum.c", kSumInC);
  const std::vector<std::pair<Words, std::string>> cases{
      {{"judge", sum, "missing.c"}, "cannot read missing.c: No such file"},
      {{"judge", "nowhere", source}, "nowhere: no such file"},
      {{"judge", source, source}, "not a folder, zip, tar or XML"},
      {{"judge", sum, source, "--language", "cobol"}, "unknown language `cobol`"},
      {{"judge", sum, file("notes.txt", "x")}, "cannot tell the language"},
      {{"judge", sum, file("empty.c", "\n")}, "empty"},
      {{"judge", sum, file("big.c", std::string(200'000, 'x'))}, "128 KiB"},
      {{"judge", sum, "/dev/zero", "--language", "c"}, "larger than the limit"},
      {{"judge", sum, source, "--config", file("bad.yaml", "\nwrokers: 1\n")},
       "bad.yaml:2: unknown key `wrokers`"},
      {{"judge", sum}, "SOURCE is required"},
      {{"user", "add", "a", "--role", "boss"}, "unknown role `boss`"},
      {{"submit", "sum", source}, "not signed in"}};
  for (const auto& [arguments, cause] : cases) {
    const Finished finished = gavel(arguments);
    EXPECT_EQ(finished.code, 2) << cause;
    EXPECT_THAT(split(finished.err, "\n"), ElementsAre(HasSubstr(cause)));
    EXPECT_EQ(finished.out, "");
  }
  EXPECT_FALSE(fs::exists(home_.path() / ".local"));
}

TEST_F(Local, TheOutputLimitMakesRoomForTheAnswerOrThePackageIsRefused) {
  const std::string text(MiB(9).size(), 'x');
  Files big{{"data/sample/1.ans", text}, {"data/secret/1.ans", text}, {"data/secret/2.ans", text}};
  const std::string source = file("big.py", "print('x' * (9 << 20))");
  EXPECT_EQ(gavel({"judge", package(big), source}).code, 0);
  big["problem.yaml"] = kVersionLine + std::string("limits: {time_limit: 1, output: 8}");
  EXPECT_THAT(gavel({"judge", package(big), source}).err,
              HasSubstr("above the output limit of 8 MiB"));
}

TEST_F(Local, ATimeLimitIsDerivedFromTheSolutions) {
  const std::string path = package(
      {{"problem.yaml", kVersionLine + std::string("limits: {time_resolution: 0.5}")},
       {"submissions/accepted/slow.py",
        "import time\nwhile time.process_time() < 0.3: pass\n" + std::string(kSumInPython)}});
  EXPECT_EQ(
      gavel({"judge", path, file("sum.c", kSumInC), "--json"}).json().at("limits").at("time_ms"),
      1000);
}

TEST_F(Local, VerifyChecksEachLabel) {
  const Finished finished =
      gavel({"problem", "verify", "--json",
             package(authored(kSeeded, {{"submissions/accepted/sum.hs", "main = print 3"},
                                        {"submissions/run_time_error/hog.py", "a = 'x' * 2**28"},
                                        {"submissions/wrong_answer/right.py", kSumInPython},
                                        {"submissions/wrong_answer/three.py", "print(3)"}}))});
  EXPECT_EQ(finished.code, 1);
  const auto problem = finished.json().at("problems").at(0);
  EXPECT_EQ(problem.at("name"), "sum");
  EXPECT_EQ(problem.at("ok"), false);
  Words rows;
  for (const auto& row : problem.at("submissions").as_array()) {
    rows.push_back(row.as_object().contains("skipped")
                       ? "skipped"
                       : serialize(row.at("verdict")) + " " + serialize(row.at("ok")));
  }
  EXPECT_THAT(rows,
              ElementsAre("\"AC\" true", "skipped", "\"MLE\" true", "\"AC\" false", "\"WA\" true"));
}

TEST_F(Local, VerifyFindsInvalidUnrepeatableAndFailingGeneration) {
  const auto errors = [&](const std::string& generator) {
    const Finished finished = gavel({"problem", "verify", package(authored(generator))});
    EXPECT_EQ(finished.code, 1);
    return finished.err;
  };
  EXPECT_THAT(errors("print(1, 2, 3)"),
              AllOf(HasSubstr("secret/made is not valid"), HasSubstr("not two")));
  EXPECT_THAT(errors("print(random.randrange(10**17), 1)"), HasSubstr("not repeatable"));
  EXPECT_THAT(errors("sys.exit('no luck')"),
              AllOf(HasSubstr("generators.yaml:1"), HasSubstr("no luck")));
}

TEST_F(Local, GeneratedTestsAreCached) {
  const std::string path = package(authored("print(random.randrange(10**17), 1)"));
  const auto generated = [&] {
    return gavel({"judge", path, file("sum.c", kSumInC), "--json"})
        .json()
        .at("tests")
        .at(3)
        .at("output");
  };
  const auto first = generated();
  EXPECT_EQ(generated(), first);
  file("sum/generators/gen.py", "print(20, 22)");
  EXPECT_EQ(generated(), "42\n");
}

TEST_F(Local, PinnedHashesCatchAChangedTest) {
  const std::string path = package(authored(kSeeded));
  EXPECT_EQ(gavel({"problem", "verify", path, "--write-hashes"}).code, 0);
  EXPECT_EQ(gavel({"problem", "verify", path}).code, 0);
  file("sum/generators/gen.py", "print(1, 1)");
  EXPECT_THAT(gavel({"problem", "verify", path}).err, HasSubstr("secret/made.ans has changed"));
}

TEST_F(Local, DoctorPassesAndNamesTheFixForABrokenLanguage) {
  const Finished well = gavel({"doctor"});
  EXPECT_EQ(well.code, 0) << well.out;
  const Finished ill = gavel(
      {"doctor", "--config",
       file("broken.yaml", "languages: {java: {visible: []}, c: {compile: [/usr/bin/no-gcc]}}")});
  EXPECT_EQ(ill.code, 1);
  EXPECT_THAT(ill.out,
              AllOf(HasSubstr("FAIL java"), HasSubstr("fix: reinstall default-jdk-headless"),
                    HasSubstr("apt-get install gcc")));
}

}  // namespace
}  // namespace gavel::testing
