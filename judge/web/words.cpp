#include "judge/web/words.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "judge/base/embedded.hpp"
#include "judge/base/yaml.hpp"
#include "judge/model/text.hpp"

namespace gavel {
namespace {

constexpr int kDeepest = 4;

std::vector<std::pair<std::string, Yaml>> entries_of(const std::string& language,
                                                     const char* file) {
  const std::string path = "judge/web/words/" + language + "/" + file;
  return Yaml::parse(embedded_file(path), path).entries();
}

// What stands between the literals, if the text has them all.
std::optional<std::vector<std::string_view>> gaps_in(std::string_view text,
                                                     const std::vector<std::string>& literals) {
  std::vector<std::string_view> gaps;
  if (literals.size() == 1) return text == literals[0] ? std::optional(gaps) : std::nullopt;
  if (!text.starts_with(literals.front())) return std::nullopt;
  text.remove_prefix(literals.front().size());
  if (!text.ends_with(literals.back())) return std::nullopt;
  text.remove_suffix(literals.back().size());
  for (std::size_t index = 1; index + 1 < literals.size(); ++index) {
    const std::size_t at = text.find(literals[index]);
    if (at == std::string_view::npos) return std::nullopt;
    gaps.push_back(text.substr(0, at));
    text.remove_prefix(at + literals[index].size());
  }
  gaps.push_back(text);
  return gaps;
}

bool numbers_fit(const std::vector<std::string_view>& gaps, std::string_view kinds) {
  for (std::size_t index = 0; index < gaps.size(); ++index) {
    const std::string_view gap = gaps[index];
    const bool number = !gap.empty() && gap.find_first_not_of("0123456789") == std::string::npos;
    if (kinds[index] == '#' && !number) return false;
  }
  return true;
}

}  // namespace

Words::Words(const std::string& language) {
  if (language == "en") return;
  for (const auto& [english, text] : entries_of(language, "labels.yaml")) {
    labels_[english] = text.text();
  }
  for (const auto& [english, text] : entries_of(language, "messages.yaml")) {
    Pattern pattern{{""}, {}, text.text()};
    for (std::string_view rest = english; !rest.empty();) {
      if (rest.starts_with("{}") || rest.starts_with("{#}") || rest.starts_with("{*}")) {
        pattern.kinds += rest[1];
        pattern.literals.emplace_back();
        rest.remove_prefix(rest.find('}'));
      } else {
        pattern.literals.back() += rest.front();
      }
      rest.remove_prefix(1);
    }
    patterns_.push_back(std::move(pattern));
  }
  // Those that start with a gap come last, or they would swallow a prefix such as "line 3: ".
  std::ranges::stable_sort(patterns_, std::greater(), [](const Pattern& each) {
    return std::pair(!each.literals.front().empty(), joined(each.literals, "").size());
  });
}

std::string Words::label(const std::string& english) const {
  const auto found = labels_.find(english);
  return found == labels_.end() ? english.substr(0, english.find('|')) : found->second;
}

std::string Words::line(std::string_view english, int depth) const {
  for (const Pattern& pattern : patterns_) {
    const auto gaps = gaps_in(english, pattern.literals);
    if (!gaps || !numbers_fit(*gaps, pattern.kinds)) continue;
    fmt::dynamic_format_arg_store<fmt::format_context> arguments;
    for (std::size_t index = 0; index < gaps->size(); ++index) {
      const std::string_view gap = (*gaps)[index];
      arguments.push_back(pattern.kinds[index] == '*' && depth < kDeepest ? line(gap, depth + 1)
                                                                          : std::string(gap));
    }
    return fmt::vformat(pattern.translation, arguments);
  }
  return std::string(english);
}

std::string Words::message(std::string_view english) const {
  std::string text;
  for (std::size_t end = 0; (end = english.find('\n')) != std::string_view::npos;) {
    text += line(english.substr(0, end), 0) + "\n";
    english.remove_prefix(end + 1);
  }
  return text + line(english, 0);
}

std::string Words::sentence(std::string_view english) const {
  std::string text = message(english);
  // Not if it starts with a name that the user gave.
  const std::string first = text.substr(0, text.find(' '));
  constexpr std::string_view kStarters =
      " a accounts an ask choose each give not only students someone the there this too you your ";
  if (kStarters.find(" " + first + " ") != std::string_view::npos) text[0] -= 'a' - 'A';
  return text;
}

}  // namespace gavel
