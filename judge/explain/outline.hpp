// What can be told of a source's tokens without parsing it. These are guesses, right for the code
// that people usually write.
#pragma once

#include "judge/explain/tokens.hpp"

namespace gavel {

// `words` has spaces between them.
bool is_one_of(std::string_view word, std::string_view words);

class Outline {
 public:
  // The source must outlive it.
  Outline(std::string_view source, const std::string& language);

  int size() const { return static_cast<int>(tokens_.size()); }
  // An empty symbol beyond either end.
  Token operator[](int at) const;
  bool is(int at, std::string_view words) const { return is_one_of((*this)[at].text, words); }

  // The innermost bracket that is open at a token, or -1.
  int opener(int at) const { return facts(at).opener; }
  // The last token of the statement, or of the head of a block.
  int statement_end(int at) const;
  bool is_template_bracket(int at) const { return facts(at).angle; }
  // An import, code that is compiled out, or a definition that nothing uses.
  bool is_dead(int at) const { return facts(at).dead; }

 private:
  struct Facts {
    int opener = -1;
    int closer = -1;  // of an opening bracket
    bool angle = false;
    bool dead = false;
  };

  Facts facts(int at) const;
  Facts& facts_to_set(int at) { return facts_[static_cast<std::size_t>(at)]; }
  void match_brackets();
  void match_template(int open);
  bool is_whole_program() const;
  void bury_unused();
  void bury_directives();
  int definition_end(int name) const;
  int column(int at) const;
  void bury(int first, int last);

  std::string_view source_;
  bool python_;
  std::vector<Token> tokens_;
  std::vector<Facts> facts_;
};

}  // namespace gavel
