#include "judge/base/yaml.hpp"

#include <fmt/core.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <charconv>
#include <set>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel {
namespace {

template <class Number>
bool parse_within(const std::string& text, Number least, Number most, Number& value) {
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  return stop == end && error == std::errc() && value >= least && value <= most;
}

// What a Chinese input method or a pasted page leaves in place of YAML's own punctuation.
std::string punctuation_advice(std::string_view text) {
  for (const char* wide : {"：", "，", "\u00A0", "\u3000"}) {
    if (text.find(wide) != std::string_view::npos) {
      return " (it holds a full-width or no-break character; YAML needs plain \": \", \",\" and "
             "spaces)";
    }
  }
  return "";
}

// The parser often notices a mistake only a line or two later.
std::string syntax_advice(std::string_view text) {
  for (std::size_t at = 0, number = 1; at < text.size(); ++number) {
    const std::string_view line = text.substr(at, text.find('\n', at) - at);
    at += line.size() + 1;
    if (line.starts_with("```")) return fmt::format(" (remove the ``` on line {})", number);
    if (line.substr(0, line.find_first_not_of(" \t")).find('\t') != std::string_view::npos) {
      return fmt::format(" (line {} is indented with a tab; YAML needs spaces)", number);
    }
    if (const auto advice = punctuation_advice(line.substr(0, line.find(": "))); !advice.empty()) {
      return replaced(advice, "(it", fmt::format("(line {}", number));
    }
  }
  return "";
}

}  // namespace

Yaml Yaml::parse(std::string_view saved, const std::string& name) {
  const std::string text = replaced(replaced(saved, "\r\n", "\n"), "\r", "\n");
  try {
    Yaml root;
    root.file_ = name;
    return root.child(YAML::Load(text), "the file", 1);
  } catch (const YAML::Exception& error) {
    throw Error(fmt::format("{}:{}: not valid YAML: {}{}", name, error.mark.line + 1, error.msg,
                            syntax_advice(text)));
  }
}

Yaml Yaml::child(const YAML::Node& node, std::string key, int line) const {
  Yaml place;
  place.node_ = std::make_shared<const YAML::Node>(node);
  place.file_ = file_;
  place.key_ = std::move(key);
  place.line_ = line;
  return place;
}

Yaml::operator bool() const {
  return node_ && !node_->IsNull();
}

bool Yaml::is_map() const {
  return node_ && node_->IsMap();
}

bool Yaml::is_list() const {
  return node_ && node_->IsSequence();
}

bool Yaml::is_text() const {
  return node_ && node_->IsScalar();
}

std::vector<std::pair<std::string, Yaml>> Yaml::entries() const {
  if (!*this) return {};
  if (!is_map()) expected("lines of `key: value`");
  std::vector<std::pair<std::string, Yaml>> found;
  std::set<std::string> seen;
  for (const auto& entry : *node_) {
    const std::string& key = entry.first.Scalar();
    found.emplace_back(key, child(entry.second, "`" + key + "`", entry.first.Mark().line + 1));
    if (!seen.insert(key).second) found.back().second.fail("`" + key + "` is given twice");
  }
  return found;
}

Yaml Yaml::operator[](const std::string& key) const {
  for (auto& [name, value] : entries()) {
    if (name == key) return std::move(value);
  }
  return child(YAML::Node(), "`" + key + "`", line_);
}

bool Yaml::has(const std::string& key) const {
  return is_map() && (*node_)[key].IsDefined();
}

std::vector<Yaml> Yaml::items() const {
  if (!*this) return {};
  if (!is_list()) expected("a list");
  std::vector<Yaml> found;
  for (const YAML::Node& item : *node_) {
    found.push_back(child(item, "each item of " + key_, item.Mark().line + 1));
  }
  return found;
}

void Yaml::allow_keys(const std::vector<std::string>& known) const {
  for (const auto& [key, value] : entries()) {
    if (std::ranges::count(known, key) == 0) {
      value.fail(fmt::format("unknown key `{}`{}; known here: {}", excerpt(key, 60),
                             punctuation_advice(key), joined(known)));
    }
  }
}

std::string Yaml::text() const {
  if (!is_text()) expected("text");
  const std::string& value = node_->Scalar();
  if (printable(value) != value) {
    fail(key_ + " is not UTF-8 text; save the file as UTF-8");
  }
  return value;
}

std::vector<std::string> Yaml::texts() const {
  if (is_text()) return {text()};
  std::vector<std::string> found;
  for (const Yaml& item : items()) found.push_back(item.text());
  return found;
}

bool Yaml::boolean() const {
  bool value = false;
  if (!is_text() || !YAML::convert<bool>::decode(*node_, value)) expected("true or false");
  return value;
}

std::int64_t Yaml::integer(std::int64_t least, std::int64_t most) const {
  std::int64_t value = 0;
  if (!is_text() || !parse_within(node_->Scalar(), least, most, value)) {
    expected(fmt::format("a whole number from {} to {}", least, most));
  }
  return value;
}

double Yaml::number(double least, double most) const {
  double value = 0;
  if (!is_text() || !parse_within(node_->Scalar(), least, most, value)) {
    expected(fmt::format("a number from {} to {}", least, most));
  }
  return value;
}

std::size_t Yaml::choice(const std::vector<std::string>& choices) const {
  const auto found = is_text() ? std::ranges::find(choices, node_->Scalar()) : choices.end();
  if (found == choices.end()) expected("one of " + joined(choices));
  return static_cast<std::size_t>(found - choices.begin());
}

std::string Yaml::dump() const {
  YAML::Emitter out;
  out << YAML::Flow << *node_;
  return out.c_str();
}

std::string Yaml::where() const {
  return fmt::format("{}:{}", file_, line_);
}

void Yaml::fail(const std::string& message) const {
  throw Error(where() + ": " + message);
}

void Yaml::expected(const std::string& what) const {
  if (!is_text()) fail(fmt::format("{} must be {}", key_, what));
  fail(fmt::format("{} must be {}, not `{}`{}", key_, what, excerpt(node_->Scalar(), 60),
                   punctuation_advice(node_->Scalar())));
}

}  // namespace gavel
