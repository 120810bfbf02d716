#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace gavel {

// Puts English into one language, by the files in words/LANGUAGE/. What they lack stays English.
class Words {
 public:
  explicit Words(const std::string& language);

  // Text of a page, exactly as labels.yaml has it. Where the English has two senses, a note after
  // a bar tells them apart, and is never shown: "Problems|of an assignment".
  std::string label(const std::string& english) const;
  // A message, line by line. In messages.yaml, {} stands for any text, {#} for a whole number, and
  // {*} for another message.
  std::string message(std::string_view english) const;
  // The same, starting with a capital.
  std::string sentence(std::string_view english) const;

 private:
  struct Pattern {
    std::vector<std::string> literals;  // around the gaps
    std::string kinds;                  // for each gap, the character after its {
    std::string translation;            // for fmt, with {0} for the first gap
  };

  std::string line(std::string_view english, int depth) const;

  std::map<std::string, std::string> labels_;
  std::vector<Pattern> patterns_;  // the most specific first
};

}  // namespace gavel
