#include "judge/problem/authored.hpp"

#include <rapidcheck.h>

#include <cmath>

#include "judge/problem/discover.hpp"
#include "judge/problem/prepare.hpp"
#include "judge/problem/verify.hpp"
#include "judge/store/problem_json.hpp"
#include "tests/judging/fixture.hpp"

namespace gavel::testing {
namespace {

class Authoring : public ::testing::Test {
 protected:
  Package read(const Authored& form) {
    const fs::path place = folder_.path() / std::to_string(++written_);
    write_package(form, shared().config.languages, place);
    return read_only_problem(Tree(place, folder_.path(), "form"), shared().store, shared().config);
  }

  // Expects no complaint.
  Problem verified(const Authored& form) {
    Package package = read(form);
    Problem problem = prepare(workshop_, package);
    const Verification result = verify(workshop_, package, problem);
    EXPECT_THAT(package.warnings, IsEmpty());
    EXPECT_THAT(result.warnings, IsEmpty());
    EXPECT_THAT(result.errors, IsEmpty());
    EXPECT_TRUE(result.labels_hold);
    return problem;
  }

  static std::string text(const Blob& blob) { return std::string(shared().store.map(blob).text()); }

  Authored form_{.titles = {{"en", "Sum"}},
                 .statements = {{"en", "Add {{a}}\r\nand $b$."}},
                 .time = 2500ms,
                 .memory = MiB(128),
                 .tests = {{"1 2", "3", true}},
                 .solution = {"c", kSumInC}};
  TempFolder folder_;
  int written_ = 0;
  Site site_ = make_site();
  Pool pool_{site_, 1};
  Workshop workshop_{pool_};
};

TEST_F(Authoring, ACleanFormGivesTheSameProblemEachTimeWithoutAWarning) {
  form_.titles["no"] = "null";
  form_.titles["de"] = form_.statements["de"] = " ";
  for (int number = 2; number <= 10; ++number) {
    form_.tests.push_back({std::to_string(number) + "\r\n1", " \r\n", number == 5});
  }
  form_.generator = {"python", "import sys\r\nprint(*sys.argv[1:])"};
  form_.calls = "5 '6'\r\n\r\n0 {seed}\r\n0 {seed}";
  const Problem problem = verified(form_);

  std::vector<std::string> names;
  names.reserve(problem.tests.size());
  for (const gavel::Test& test : problem.tests) names.push_back(test.name);
  ASSERT_EQ(joined(names, " "),
            "sample/01 sample/05 secret/02 secret/03 secret/04 secret/06 secret/07 secret/08 "
            "secret/09 secret/10 secret/generated-1 secret/generated-3 secret/generated-4");
  EXPECT_EQ(text(problem.tests[9].input), "10\n1\n");
  EXPECT_EQ(text(problem.tests[9].answer), "11\n");
  EXPECT_EQ(text(problem.tests[10].answer), "11\n");
  EXPECT_NE(text(problem.tests[11].input), text(problem.tests[12].input));
  EXPECT_EQ(problem.titles, (Files{{"en", "Sum"}, {"no", "null"}}));
  EXPECT_EQ(problem.documents.size(), 1);
  EXPECT_EQ(text(problem.documents.at("statement/problem.en.md")), "Add {{a}}\nand $b$.\n");
  EXPECT_EQ(problem.limits.run.time, 2500ms);
  EXPECT_EQ(problem.limits.run.memory, MiB(128));
  EXPECT_EQ(store::encode(verified(form_)), store::encode(problem));
}

TEST_F(Authoring, TheToleranceHoldsForEveryTest) {
  form_.tolerance = 1e-6;
  form_.tests = {{"1 2", "3.0000001", true}, {"2 2", "3.9999999"}};
  for (const gavel::Test& test : verified(form_).tests) {
    EXPECT_THAT(test.checker_arguments, ElementsAre("float_tolerance", "1e-06"));
  }
}

TEST_F(Authoring, ProgramsKeepTheirLanguage) {
  form_.calls = "1";
  for (const Language& language : shared().config.languages.all()) {
    if (!language.offered() || language.obstacle()) continue;
    form_.solution = form_.generator = {language.id, language.probe};
    const Package package = read(form_);
    EXPECT_EQ(package.submissions.at(0).source->language, language.id);
    EXPECT_EQ(package.programs.size(), 2);
    for (const auto& program : package.programs) EXPECT_EQ(program.second.language, language.id);
  }
}

TEST_F(Authoring, AJavaClassMayHaveAnyName) {
  const Language& java = shared().config.languages.get("java");
  if (java.obstacle()) GTEST_SKIP() << *java.obstacle();
  form_.solution = {"java", java.probe};
  form_.tests[0].answer = "";
  EXPECT_EQ(text(verified(form_).tests.at(0).answer), "3\n");
}

TEST_F(Authoring, TextStaysText) {
  const std::vector<std::string> pieces{
      "a",   " ",    "\t",    ": ",     " #",     "\"",         "'", "\\", "\\n",
      "- ",  "[",    "}",     ",",      "&x",     "*x",         "!", "|",  "%",
      "---", "null", "{{x}}", "\u00E9", "\u2028", "\U0001F600", "~"};
  const auto words = rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces));
  EXPECT_TRUE(rc::check([&] {
    const std::string line(trimmed(joined(*words, "")));
    RC_PRE(!line.empty());
    form_.titles["en"] = form_.statements["en"] = line;
    form_.keywords = {line, "b"};
    form_.tests = {{line + "\r\n" + line, line}};
    const Package package = read(form_);
    RC_ASSERT(package.problem.titles == form_.titles);
    RC_ASSERT(package.problem.keywords == form_.keywords);
    RC_ASSERT(text(package.problem.documents.begin()->second) == line + "\n");
    RC_ASSERT(text(*package.tests.at(0).input) == line + "\n" + line + "\n");
    RC_ASSERT(text(*package.tests.at(0).answer) == line + "\n");
  }));
}

TEST_F(Authoring, MistakesAreRefusedInTheFormsWords) {
  const AuthoredProgram program = form_.solution;
  const std::vector<std::pair<std::string, std::function<void(Authored&)>>> mistakes{
      {"needs a title", [](Authored& form) { form.titles["en"] = " "; }},
      {"the title must be one line", [](Authored& form) { form.titles["en"] = "a\nb"; }},
      {"a keyword must be one line", [](Authored& form) { form.keywords = {"\xFF"}; }},
      {"the title is larger", [](Authored& form) { form.titles["en"].resize(1025, 'a'); }},
      {"`../x` is not the code", [](Authored& form) { form.statements["../x"] = "a"; }},
      {"the time limit", [](Authored& form) { form.time = {}; }},
      {"the memory limit", [](Authored& form) { form.memory = {}; }},
      {"the tolerance", [](Authored& form) { form.tolerance = NAN; }},
      {"at least one test", [](Authored& form) { form.tests.clear(); }},
      {"at most 1000 tests", [](Authored& form) { form.tests.resize(1001); }},
      {"language of the solution", [](Authored& form) { form.solution.language = ""; }},
      {"unknown language", [](Authored& form) { form.solution.language = "cobol"; }},
      {"no generator", [](Authored& form) { form.calls = "1"; }},
      {"no calls", [&](Authored& form) { form.generator = program; }},
      {"need a solution",
       [](Authored& form) {
         form.calls = "1";
         std::swap(form.solution, form.generator);
       }},
      {"test 2 has no answer", [](Authored& form) {
         form.solution = {};
         form.tests.push_back({"1 1", "\r\n"});
       }}};
  for (const auto& [message, make] : mistakes) {
    Authored form = form_;
    make(form);
    EXPECT_THAT(refusal([&] { read(form); }), HasSubstr(message));
  }
  EXPECT_TRUE(fs::is_empty(folder_.path()));
}

}  // namespace
}  // namespace gavel::testing
