#include "judge/web/words.hpp"

#include <fmt/core.h>

#include <csignal>
#include <set>

#include "judge/base/embedded.hpp"
#include "judge/base/yaml.hpp"
#include "judge/compare/compare.hpp"
#include "tests/support/assertions.hpp"
#include "tests/support/process.hpp"

namespace gavel::testing {
namespace {

using Texts = std::set<std::string>;

std::map<std::string, std::string> entries_of(const std::string& file) {
  std::map<std::string, std::string> entries;
  for (const auto& [english, chinese] :
       Yaml::parse(embedded_file("judge/web/words/zh/" + file), file).entries()) {
    entries[english] = chinese.text();
  }
  return entries;
}

Texts between(std::string_view text, std::string_view open, std::string_view close) {
  Texts found;
  for (std::size_t start = 0; (start = text.find(open)) != std::string_view::npos;) {
    text.remove_prefix(start + open.size());
    const std::size_t end = std::min(text.find(close), text.size());
    found.emplace(text.substr(0, end));
    text.remove_prefix(std::min(end + close.size(), text.size()));
  }
  return found;
}

// The hints and all C++ in judge/, with string literals joined as the compiler joins them.
std::string sources() {
  // A compiler cache may make __FILE__ relative to the build folder.
  const fs::path here = built("gavel").parent_path().parent_path() / __FILE__;
  std::string all(embedded_file("config/hints.yaml"));
  for (const fs::path& file :
       fs::recursive_directory_iterator(here.parent_path() / "../../judge")) {
    if (file.extension() != ".cpp" && file.extension() != ".hpp") continue;
    for (const std::string& indented : split(read_file(file, MiB(1)), "\n")) {
      std::string_view line = trimmed(indented);
      if (line.starts_with("//")) continue;
      if (all.ends_with('"') && line.starts_with('"')) {
        all.pop_back();
        line.remove_prefix(1);
      }
      all += line;
    }
  }
  return replaced(all, "\\\"", "\"");
}

Texts page_labels() {
  Texts labels;
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.path.starts_with("judge/web/pages/")) labels.merge(between(file.text, "[[", "]]"));
  }
  return labels;
}

// What present.cpp and the exports look up.
Texts derived_labels() {
  const std::string code = sources();
  Texts labels{"Total"};
  for (const std::string& list : between(code, ".heading({", "})")) {
    labels.merge(between(list, "\"", "\""));
  }
  for (int verdict = 0; verdict <= static_cast<int>(Verdict::JE); ++verdict) {
    labels.emplace(in_words(static_cast<Verdict>(verdict)));
  }
  std::vector<std::string> values = split(
      "queued judging done running ready outdated applied discarded upcoming open late closed "
      "student "
      "grader instructor admin solved tried new_account enrolled changed unchanged "
      "rejudge_applied rejudge_discarded");
  for (const std::string& call : between(code, "change.commit", ";")) {
    for (const std::string& action : between(call.substr(0, call.find('{')), "\"", "\"")) {
      if (!action.ends_with('_')) values.push_back(action);
    }
  }
  for (std::string& value : values) {
    value[0] = static_cast<char>(std::toupper(value[0]));
    labels.insert(replaced(value, "_", " "));
  }
  return labels;
}

std::vector<std::string> literals_of(const std::string& pattern) {
  return split(replaced(replaced(replaced(pattern, "{*}", "\n"), "{#}", "\n"), "{}", "\n"), "\n");
}

TEST(Words, TranslateEveryLabelAndNoOther) {
  Texts used = page_labels();
  used.merge(derived_labels());
  auto entries = entries_of("labels.yaml");
  for (const std::string& label : used) EXPECT_EQ(entries.erase(label), 1U) << "missing: " << label;
  EXPECT_THAT(entries, IsEmpty()) << "these are unused";
}

TEST(Words, KeepLabelsSafeInHtml) {
  for (const auto& [english, chinese] : entries_of("labels.yaml")) {
    EXPECT_NE(chinese, "") << english;
    EXPECT_EQ(between(chinese, "{{", "}}"), between(english, "{{", "}}")) << english;
    const std::string bare = replaced(replaced(chinese, "&gt;", ""), "&lt;", "");
    EXPECT_EQ(bare.find_first_of("\"'<>&"), std::string::npos) << english;
  }
}

TEST(Words, HeadARosterAsARegistrarDoes) {
  const gavel::Words words("zh");
  EXPECT_EQ(words.label("Student ID"), "学号");
  EXPECT_EQ(words.label("Name"), "姓名");
  EXPECT_EQ(words.label("Section"), "班级");
}

TEST(Words, HideTheNoteOnALabelsSense) {
  EXPECT_EQ(gavel::Words("en").label("Problems|of an assignment"), "Problems");
}

// This also finds a pattern that another one hides.
TEST(Words, FillEachPatternsGaps) {
  const gavel::Words words("zh");
  for (auto [english, chinese] : entries_of("messages.yaml")) {
    std::string message = english;
    for (std::size_t gap = 0, at = 0; (at = message.find('{')) != std::string::npos; ++gap) {
      const std::string filling = std::to_string(7000 + gap);
      const std::string mark = fmt::format("{{{}}}", gap);
      message.replace(at, message.find('}', at) + 1 - at, filling);
      EXPECT_THAT(chinese, HasSubstr(mark)) << english;
      chinese = replaced(chinese, mark, filling);
    }
    EXPECT_NO_THROW(EXPECT_EQ(words.message(message), chinese)) << english;
  }
}

TEST(Words, MatchWhatTheSourcesSay) {
  // The code builds these from pieces.
  const Texts put_together{
      "{#} minutes ago",
      "{#} hours ago",
      "{#} days ago",
      "use GET",
      "unknown field `{}`; known here: none",
      "{} is not installed ({} is missing); run `sudo apt-get install {}`",
      "use POST",
      "AC or {*}",
      "WA or {*}",
      "TLE or {*}",
      "RTE or {*}",
      "line {#}: expected {}, got the end of the output",
      "line {#}: expected the end of the output, got {}",
      ("used more than {} of memory, mostly on the stack: look for endless recursion or a large "
       "local array")};
  const std::string code = sources();
  for (const auto& [english, chinese] : entries_of("messages.yaml")) {
    if (put_together.contains(english)) continue;
    std::string longest = std::ranges::max(literals_of(english), {}, &std::string::size);
    // Other code adds these prefixes.
    for (const std::string_view prefix : {": ", "Compiling "}) {
      if (longest.starts_with(prefix)) longest.erase(0, prefix.size());
    }
    // A field's name would be found in any prose.
    if (english.find(' ') == std::string::npos) longest = '"' + longest + '"';
    EXPECT_NE(code.find(longest), std::string::npos) << "no source says: " << english;
  }
}

TEST(Words, TranslateEveryHintWithItsLine) {
  const gavel::Words words("zh");
  for (const Yaml& rule : Yaml::parse(embedded_file("config/hints.yaml"), "hints.yaml").items()) {
    const std::string hint = replaced(rule["hint"].text(), "$1", "x");
    EXPECT_THAT(words.message(hint), ::testing::EndsWith("。"));
    EXPECT_EQ(words.message("line 12: " + hint), "第 12 行：" + words.message(hint));
  }
}

TEST(Words, TranslateEverySignal) {
  const gavel::Words words("zh");
  for (int signal = 1; signal < NSIG; ++signal) {
    EXPECT_THAT(words.message(signal_in_words(signal)),
                Not(::testing::ContainsRegex("[a-z] [a-z]")));
  }
}

TEST(Words, LeaveAProgramsOutputAsItIs) {
  const gavel::Words words("zh");
  const auto said = [&](std::string_view answer, std::string_view output) {
    return words.message(compare(answer, output, Comparison(CompareMode::lines, {})).message);
  };
  EXPECT_EQ(said("title\n", "now\n"), "第 1 行：期望 title，实际输出 now");
  EXPECT_EQ(said("1\n", "{0}{\n"), "第 1 行：期望 1，实际输出 {0}{");
  EXPECT_EQ(said("1\n2\n", "1\n"), "第 2 行：期望 2，但输出已结束");
  EXPECT_EQ(said("1\n", "1\nnow\n"), "第 2 行：输出应已结束，却多出了 now");
  EXPECT_EQ(said("the source is empty\n", "the source  is empty\n"),
            "第 1 行：空格或换行不一致，期望 \"the source is empty\"，"
            "实际输出 \"the source  is empty\"");
  for (const char* checker : {"", "wrong answer: title", "line AB: too long", "in a few days"}) {
    EXPECT_EQ(words.message(checker), checker);
  }
}

TEST(Words, TranslateLineByLineAndWithin) {
  const gavel::Words words("zh");
  EXPECT_EQ(words.message("used more than 1 s of CPU time\nHint: now"),
            "CPU 时间超过了 1 s\n提示：now");
  EXPECT_EQ(words.sentence("`due_at` is missing"), "请填写“截止时间”");
  EXPECT_EQ(words.message("WA on 2, where only AC or TLE is permitted: line 1: expected 3, got 4"),
            "测试点 2 的结果为 WA，但只允许 AC 或 TLE：第 1 行：期望 3，实际输出 4");
  EXPECT_EQ(gavel::Words("en").sentence("the source is empty"), "The source is empty");
}

TEST(Words, TranslateALongList) {
  std::string english;
  std::string chinese;
  for (int row = 0; row < 1000; ++row) {
    english += fmt::format("s{} is on this course's staff\n", row);
    chinese += fmt::format("s{} 是本课程的教师或助教\n", row);
  }
  EXPECT_EQ(gavel::Words("zh").message(english), chinese);
}

}  // namespace
}  // namespace gavel::testing
