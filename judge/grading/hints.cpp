#include "judge/grading/hints.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <regex>
#include <set>

#include "judge/base/embedded.hpp"
#include "judge/model/text.hpp"

namespace gavel {
namespace {

constexpr std::size_t kMostHints = 5;
// std::regex recurses for each character.
constexpr std::size_t kLongestLine = 500;

std::optional<std::regex> read_pattern(const Yaml& node) {
  if (!node) return std::nullopt;
  try {
    return std::regex(node.text());
  } catch (const std::regex_error& error) {
    node.fail(std::string("not a valid regular expression: ") + error.what());
  }
}

// Line `number`, without its strings and comments, where any character is at home.
std::string code_on_line(std::string_view source, std::int64_t number, bool hash_comments) {
  if (number == 0) return "";
  for (; number > 1 && !source.empty(); --number) {
    source.remove_prefix(std::min(source.find('\n'), source.size() - 1) + 1);
  }
  const std::regex prose(std::string(R"("(\\.|[^"\\])*"|'(\\.|[^'\\])*'|)") +
                         (hash_comments ? "#.*" : R"(/\*.*?\*/|//.*|/\*.*)"));
  const std::string line(source.substr(0, std::min(source.find('\n'), kLongestLine)));
  return std::regex_replace(line, prose, " ");
}

}  // namespace

struct Hints::Rule {
  std::vector<std::string> languages;
  std::optional<std::regex> log;
  std::optional<std::regex> source;
  std::string hint;

  std::optional<std::string> apply(const std::string& language, const std::string& complaint,
                                   const std::string& code) const {
    std::smatch match;
    if ((!languages.empty() && std::ranges::count(languages, language) == 0) ||
        (log && !std::regex_search(complaint, match, *log)) ||
        (source && !std::regex_search(code, match, *source))) {
      return std::nullopt;
    }
    return match.format(hint);
  }
};

Hints::Hints() {
  add(Yaml::parse(embedded_file("config/hints.yaml"), "hints.yaml"));
}

void Hints::add(const Yaml& rules) {
  auto place = rules_.begin();
  for (const Yaml& node : rules.items()) {
    node.allow_keys({"languages", "log", "source", "hint"});
    if (!node["log"] && !node["source"]) node.fail("a hint needs `log` or `source`");
    place = 1 + rules_.insert(place, std::make_shared<Rule>(
                                         Rule{node["languages"].texts(), read_pattern(node["log"]),
                                              read_pattern(node["source"]), node["hint"].text()}));
  }
}

std::vector<std::string> Hints::explain(const std::string& language, std::string_view log,
                                        const std::string& file, std::string_view source) const {
  if (log.empty()) return {};
  // Errors first.
  std::vector<std::string> complaints;
  for (const char* kind : {"error:|undefined reference|relocation truncated", "warning:"}) {
    const std::regex reports(kind);
    for (std::string& line : split(log, "\n")) {
      line.resize(std::min(line.size(), kLongestLine));
      if (std::regex_search(line, reports)) complaints.push_back(std::move(line));
    }
  }
  std::vector<std::string> hints;
  std::set<std::string> given;
  std::set<std::int64_t> explained_lines;
  for (const std::string& complaint : complaints) {
    const std::int64_t line = number_after(complaint, file + ":");
    if (line > 0 && explained_lines.contains(line)) continue;
    const std::string code = code_on_line(source, line, file.ends_with(".py"));
    for (const auto& rule : rules_) {
      const auto hint = rule->apply(language, complaint, code);
      if (!hint) continue;
      explained_lines.insert(line);
      if (given.insert(*hint).second) {
        hints.push_back(line > 0 ? fmt::format("line {}: {}", line, *hint) : *hint);
      }
      break;
    }
    if (hints.size() == kMostHints) break;
  }
  return hints;
}

}  // namespace gavel
