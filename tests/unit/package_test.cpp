#include "tests/support/package.hpp"

#include <thread>

#include "judge/problem/archive.hpp"
#include "judge/problem/discover.hpp"
#include "tests/support/assertions.hpp"
#include "tests/support/process.hpp"
#include "tests/support/site.hpp"

namespace gavel::testing {
namespace {

class Reading : public ::testing::Test {
 protected:
  fs::path place() const { return folder_.path() / "sum"; }

  Package open(const fs::path& path) const {
    return read_only_problem(Tree(path, folder_.path(), path.filename()), shared().store,
                             shared().config);
  }

  Package read(const Files& changes) const {
    fs::remove_all(place());
    write_files(place(), sum_problem(changes));
    return open(place());
  }

  std::string refused(const Files& changes) const {
    return refusal([&] { read(changes); });
  }

  static Files metadata(const std::string& text) { return {{"problem.yaml", kVersionLine + text}}; }

  static Files generated(const std::string& yaml) {
    return {{"generators/generators.yaml", yaml},
            {"generators/gen.py", "print(1, 2)\n"},
            {"submissions/accepted/sum.py", kSumInPython}};
  }

  static Words names(const Package& package) {
    Words found;
    for (const DeclaredTest& test : package.tests) found.push_back(test.test.name);
    return found;
  }

  TempFolder folder_;
};

TEST_F(Reading, APackageWithoutValidatorOrSolutionLoadsWithWarnings) {
  const Package package = read({{"data/secret/10.in", "1 1\n"}, {"data/secret/10.ans", "2\n"}});
  EXPECT_THAT(names(package), ElementsAre("sample/1", "secret/1", "secret/10", "secret/2"));
  EXPECT_THAT(package.warnings,
              ElementsAre(HasSubstr("no input validator"), HasSubstr("no solution")));
}

TEST_F(Reading, MistakesInYamlNameTheFileAndLine) {
  EXPECT_THAT(refused(metadata("name: Sum\nlimits: [1\n")),
              StartsWith("sum/problem.yaml:4: not valid YAML"));
  EXPECT_THAT(refused(metadata("limits:\n  memory: 1\n  timelimit: 1\n")),
              StartsWith("sum/problem.yaml:4: unknown key `timelimit`; known here: time_limit"));
  EXPECT_THAT(refused(metadata("limits:\n  time_limit: 1s\n")),
              StartsWith("sum/problem.yaml:3: `time_limit` must be a number"));
  EXPECT_THAT(refused(metadata("name: A\nname: B\n")), HasSubstr(":3: `name` is given twice"));
  EXPECT_THAT(refused(metadata("name: \xD6\xD0\xCE\xC4\n")), HasSubstr("save the file as UTF-8"));
  EXPECT_THAT(refused(metadata("limits:\n  memory：64\n")), HasSubstr("full-width"));
  EXPECT_THAT(refused(metadata("limits:\n\tmemory: 64\n")),
              HasSubstr("line 3 is indented with a tab"));
  EXPECT_THAT(refused(metadata("name:\u00A0A\nlimits: {}\n")),
              HasSubstr("line 2 holds a full-width or no-break"));
  EXPECT_THAT(refused(metadata("limits:\r  memory:\r")),
              HasSubstr(":3: `memory` must be a whole number"));
  EXPECT_THAT(refused({{"gavel.yaml", "time_factors:\n  pyton: 2\n"}}),
              StartsWith("sum/gavel.yaml:2: unknown key `pyton`"));
  EXPECT_THAT(refused({{"data/secret/test_group.yaml", "\noutput_validator_args: [close]\n"}}),
              StartsWith("sum/data/secret/test_group.yaml:2: unknown validator argument `close`"));
  EXPECT_THAT(refused(metadata("name: " + std::string(100'000, '['))), HasSubstr("not valid YAML"));
}

TEST_F(Reading, WhatCannotBeJudgedFaithfullyIsRefusedByName) {
  EXPECT_THAT(refused(metadata("type: submit-answer\n")), HasSubstr("submit-answer problems"));
  EXPECT_THAT(refused(metadata("type: interactive\n")), StartsWith("sum/output_validator:"));
  EXPECT_THAT(refused({{"problem.yaml", "grading: {objective: min}"}}), HasSubstr("minimise"));
  EXPECT_THAT(refused({{"static_validator/a.py", "x"}}), StartsWith("sum/static_validator:"));
  EXPECT_THAT(refused({{"domjudge-problem.ini", "special_compare = float"}}),
              HasSubstr("DOMjudge server"));
  EXPECT_THAT(refused({{"output_validator/a.cpp", "#include \"testlib.h\"\n"}}),
              HasSubstr("as `testlib:` in Gavel's settings"));
  EXPECT_THAT(refused({{"gavel.yml", ""}}), HasSubstr("name it gavel.yaml"));
}

TEST_F(Reading, WhatIsNotReadIsListed) {
  EXPECT_THAT(read({{"output_validater/a.py", "x"}, {"data/secret/-1.in", "x"}, {".gitignore", ""}})
                  .warnings,
              Contains("sum: ignored data/secret/-1.in, output_validater/"));
}

TEST_F(Reading, UnpairedFilesAreRefusedByName) {
  EXPECT_THAT(refused({{"data/secret/2.ans", kRemoved}}),
              StartsWith("sum/data/secret/2.in: there is no answer"));
  EXPECT_THAT(refused({{"data/secret/2.in", kRemoved}}),
              StartsWith("sum/data/secret/2.ans: there is no 2.in"));
}

TEST_F(Reading, FilesSavedOnWindowsAreTheSameTests) {
  const Package clean = read({});
  Files windows = sum_problem();
  for (auto& [name, text] : windows)
    text = std::string(kByteOrderMark) + replaced(text, "\n", "\r\n");
  windows["data/secret/2.in"] = "-5 2";
  const Package saved = read(windows);
  for (std::size_t index = 0; index < clean.tests.size(); ++index) {
    EXPECT_TRUE(saved.tests.at(index).input == clean.tests[index].input);
    EXPECT_TRUE(saved.tests.at(index).answer == clean.tests[index].answer);
  }
  EXPECT_EQ(saved.problem.limits.run.memory, MiB(64));
  EXPECT_THAT(refused({{"data/secret/2.in", std::string("\xFF\xFE"
                                                        "1\0",
                                                        4)}}),
              HasSubstr("UTF-16"));
}

TEST_F(Reading, GroupsAreChecked) {
  Files grouped = metadata("type: scoring\n");
  for (const char* name : {"1.in", "1.ans", "2.in", "2.ans"}) {
    grouped[std::string("data/secret/") + name] = kRemoved;
    grouped[std::string("data/secret/") + name[0] + "/" + name] = "1\n";
  }
  const auto with = [&](const std::string& first, const std::string& second) {
    grouped["data/secret/1/test_group.yaml"] = first;
    grouped["data/secret/2/test_group.yaml"] = second;
    return grouped;
  };
  EXPECT_THAT(read(with("max_score: 40", "{max_score: 60, require_pass: secret/1}"))
                  .problem.groups.at(4)
                  .requires_pass,
              ElementsAre("secret/1"));
  EXPECT_THAT(refused(with("max_score: 50", "max_score: 60")), HasSubstr("add up to 110"));
  EXPECT_THAT(refused(with("max_score: 50", "args: []")), HasSubstr("needs `max_score`"));
  EXPECT_THAT(refused(with("max_score: 50", kRemoved)), HasSubstr("lies in no group"));
  EXPECT_THAT(refused(with("{max_score: 1, require_pass: secret/2}", "max_score: 1")),
              HasSubstr("not an earlier group"));
}

TEST_F(Reading, GeneratedTestsHaveTheNamesAndSeedsOfBapctools) {
  const Package package = read(generated(R"(
data:
  secret:
    random_salt: pepper
    data:
      - one: gen.py {seed}
      - many: {generate: "gen.py {count} s={seed:2}", count: 9..=10}
      - "": {in: 5 5}
      - more:
          include: [one]
)"));
  EXPECT_THAT(names(package),
              ElementsAre("sample/1", "secret/1", "secret/1-more/1-one", "secret/1-one", "secret/2",
                          "secret/2-many-09", "secret/3-many-10", "secret/4"));
  // SHA-512 of "peppergen.py {seed}" and of "pepper:8gen.py 9 s={seed:2}", modulo 2^31.
  EXPECT_THAT(package.tests[3].generator.at(0).arguments, ElementsAre("1266292918"));
  EXPECT_THAT(package.tests[5].generator.at(0).arguments, ElementsAre("9", "s=2085210550"));
}

TEST_F(Reading, QuotesHoldAGeneratorsArgumentTogether) {
  const Package package =
      read(generated("data:\n  secret:\n    data:\n      a: gen.py 'b c' \"\" d"));
  EXPECT_THAT(package.tests.back().generator.at(0).arguments, ElementsAre("b c", "", "d"));
}

TEST_F(Reading, MistakesInGeneratorsNameTheLine) {
  const auto with = [&](const std::string& test) {
    return refused(generated("data:\n  secret:\n    data:\n      - a: " + test));
  };
  EXPECT_EQ(with("missing.py 1"),
            "sum/generators/generators.yaml:4: generators/missing.py does not exist");
  EXPECT_THAT(with("{generate: gen.py, cout: 3}"), HasSubstr(":4: unknown key `cout`"));
  EXPECT_THAT(with("{generate: gen.py, count: 1..=999999999999}"), HasSubstr("1 to 100"));
  EXPECT_THAT(refused(generated("data: &loop\n  secret: {data: *loop}\n")),
              HasSubstr("nested too deeply"));
}

TEST_F(Reading, ALargeTestIsReadAgainAfterAWriteThatKeepsItsSizeAndTime) {
  const std::string filler(MiB(1).size(), '\n');
  const Blob first = *read({{"data/sample/1.in", "1 2" + filler}}).tests[0].input;
  const fs::path file = place() / "data/sample/1.in";
  std::this_thread::sleep_for(3100ms);
  for (int count = 0; count < 2; ++count) EXPECT_TRUE(open(place()).tests[0].input == first);
  shared().store.discard(first);
  EXPECT_TRUE(shared().store.holds(*open(place()).tests[0].input));

  const auto time = fs::last_write_time(file);
  write_file(file, "2 1" + filler);
  fs::last_write_time(file, time);
  std::this_thread::sleep_for(3100ms);
  EXPECT_TRUE(shared().store.map(*open(place()).tests[0].input).text().starts_with("2 1"));
}

TEST_F(Reading, AnArchiveIsTheSamePackage) {
  const Package plain = read({{"statement/图.png", "picture"}});
  write_file(folder_.path() / "upload.tar",
             [&](const Sink& take) { pack(Tree(place(), folder_.path(), "sum"), take); });
  const Package packed = open(folder_.path() / "upload.tar");
  EXPECT_EQ(packed.name, "sum");
  EXPECT_EQ(names(packed), names(plain));
  EXPECT_TRUE(packed.problem.documents == plain.problem.documents);
}

TEST_F(Reading, AFileThatChangesSizeIsNotPacked) {
  for (const char* content : {"1", "1 2 3"}) {
    ArchiveWriter tar(Sink([](std::string_view) {}));
    EXPECT_THAT(refusal([&] { tar.add("1.in", Bytes{3}, stream_of(content)); }),
                HasSubstr("1.in changed"));
  }
}

TEST_F(Reading, AnArchiveCannotReachOutside) {
  read({});
  const fs::path archive = folder_.path() / "bad.tar";
  const auto with = [&](const std::string& option) {
    execute({"tar", "-cPf", archive, "-C", folder_.path(), option, "sum"});
    return refusal([&] { open(archive); });
  };
  EXPECT_THAT(with("--transform=s,sum/problem,../escaped,"), HasSubstr("leads out of the archive"));
  EXPECT_FALSE(fs::exists(folder_.path() / "escaped.yaml"));
  fs::create_symlink("/etc/passwd", place() / "statement/link");
  EXPECT_THAT(with("--sort=name"), HasSubstr("leads out of the archive"));
  fs::remove(place() / "statement/link");
  // Each of these stays within by its text.
  fs::create_symlink("../..", place() / "statement/up");
  fs::create_symlink("up/..", place() / "statement/link");
  EXPECT_THAT(with("--sort=name"), HasSubstr("leads out of the archive"));
  for (const char* link : {"statement/link", "statement/up"}) fs::remove(place() / link);
  fs::resize_file(place() / "data/secret/1.in", (kLargestPackage * 2).size());
  EXPECT_THAT(with("--sparse"), HasSubstr("more than the limit"));
}

}  // namespace
}  // namespace gavel::testing
