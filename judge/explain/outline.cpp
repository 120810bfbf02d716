#include "judge/explain/outline.hpp"

#include <algorithm>
#include <unordered_map>

namespace gavel {
namespace {

// Bounds each look ahead, so that no source takes quadratic time.
constexpr int kLongestStatement = 200;

}  // namespace

bool is_one_of(std::string_view word, std::string_view words) {
  if (word.empty()) return false;
  for (std::size_t at = 0; (at = words.find(word, at)) != std::string_view::npos; ++at) {
    const std::size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' '))
      return true;
  }
  return false;
}

Outline::Outline(std::string_view source, const std::string& language)
    : source_(source),
      python_(language.starts_with("py")),
      tokens_(tokens_of(source, language)),
      facts_(tokens_.size()) {
  match_brackets();
  for (int at = 0; at < size() && !python_; ++at) {
    if (is(at, "<") && (*this)[at - 1].kind == TokenKind::word) match_template(at);
  }
  bury_unused();
  bury_directives();
}

Token Outline::operator[](int at) const {
  return at >= 0 && at < size() ? tokens_[static_cast<std::size_t>(at)] : Token();
}

Outline::Facts Outline::facts(int at) const {
  return at >= 0 && at < size() ? facts_[static_cast<std::size_t>(at)] : Facts();
}

int Outline::statement_end(int at) const {
  const int limit = std::min(size() - 1, at + kLongestStatement);
  for (; at < limit; ++at) {
    const Token token = (*this)[at];
    const Token next = (*this)[at + 1];
    if (next.in_directive != token.in_directive || is(at + 1, "#")) break;
    if (python_ ? next.line > token.line && opener(at + 1) < 0
                : !token.in_directive && is(at, "; { }")) {
      break;
    }
  }
  return at;
}

void Outline::match_brackets() {
  int open = -1;
  for (int at = 0; at < size(); ++at) {
    facts_to_set(at).opener = open;
    if (is(at, "( [ {")) {
      open = at;
    } else if (open >= 0 && is(at, ") ] }")) {
      facts_to_set(open).closer = at;
      open = opener(open);
    }
  }
}

// A `<` opens a template if a `>` follows before anything that a type cannot hold.
void Outline::match_template(int open) {
  int depth = 0;
  for (int at = open; at < std::min(size(), open + kLongestStatement); ++at) {
    if (is(at, "( [")) {
      at = std::max(at, facts(at).closer);
    } else if (is(at, "< > >>")) {
      depth += is(at, "<") ? 1 : -static_cast<int>((*this)[at].text.size());
      if (depth > 0) continue;
      for (int inner = open; depth == 0 && inner <= at; ++inner) {
        facts_to_set(inner).angle = is(inner, "< > >>");
      }
      return;
    } else if (is(at, "; { } ) ] && || and or == != <= >= : #") ||
               (is(at, "?") && !is(at - 1, "< ,"))) {
      return;
    }
  }
}

int Outline::column(int at) const {
  const auto offset = static_cast<std::size_t>((*this)[at].text.data() - source_.data());
  return static_cast<int>(offset - (source_.rfind('\n', offset) + 1));
}

// The last token of the function, macro, constant or alias that `name` defines, or else -1.
int Outline::definition_end(int name) const {
  if (is(name - 1, "def") && python_) {
    const int indent = column(name - 1);
    int end = statement_end(name);
    while (end + 1 < size() && column(end + 1) > indent) end = statement_end(end + 1);
    return end;
  }
  if (is(name - 1, "define") && is(name - 2, "#")) return statement_end(name);
  const bool declared = (*this)[name - 1].kind == TokenKind::word || is_template_bracket(name - 1);
  if (python_ || !declared || is(name - 1, "new else")) return -1;
  if (is(name + 1, "(")) {
    int body = facts(name + 1).closer + 1;
    while (body > 0 && (*this)[body].kind == TokenKind::word) ++body;
    return is(body, "{") ? facts(body).closer : -1;
  }
  if (!is(name + 1, "= ;")) return -1;
  // A call may do something, and a comma may declare more.
  const int end = statement_end(name);
  for (int at = name; at < end; ++at) {
    if (is(at, "( ,")) return -1;
  }
  return end;
}

// Otherwise the problem adds the code that calls it, and nothing is known to be unused.
bool Outline::is_whole_program() const {
  for (int at = 0; at < size(); at = python_ ? statement_end(at) + 1 : at + 1) {
    if (python_ ? column(at) == 0 && !is(at, "def class import from @") : is(at, "main"))
      return true;
  }
  return false;
}

void Outline::bury_unused() {
  const bool whole = is_whole_program();
  std::unordered_map<std::string_view, int> uses;
  for (const Token& token : tokens_) ++uses[token.text];
  for (int at = 0; at < size(); ++at) {
    const Token token = (*this)[at];
    if (is_dead(at) || token.kind != TokenKind::word) continue;
    if (is(at, "import package") && !is(at - 1, ".") && !is(at + 1, "= ( ; ) ,")) {
      bury(python_ && is(at - 2, "from") ? at - 2 : at, statement_end(at));
    }
    const bool called_from_outside = is(at,
                                        "main Main run compare compareTo equals hashCode toString "
                                        "begin end if for while switch") ||
                                     token.text.starts_with("__") || is(at - 1, "operator");
    if (!whole || uses[token.text] > 1 || called_from_outside) continue;
    const int end = definition_end(at);
    if (end < 0) continue;
    int first = at;
    if (is(at - 1, "def define")) first -= python_ ? 1 : 2;
    while (!python_ && !token.in_directive && first > std::max(0, at - kLongestStatement) &&
           !(*this)[first - 1].in_directive && !is(first - 1, "; { } ( )")) {
      --first;
    }
    bury(first, end);
  }
}

// What is written for the author's own machine is compiled out here.
void Outline::bury_directives() {
  std::vector<bool> off;
  int off_count = 0;
  for (int at = 0; at < size(); ++at) {
    if (is(at, "#") && (*this)[at].in_directive) {
      if (is(at + 1, "if ifdef ifndef")) {
        off.push_back(is(at + 1, "ifndef") ? is(at + 2, "ONLINE_JUDGE")
                                           : is(at + 2, "0 LOCAL DEBUG _DEBUG _WIN32"));
        off_count += off.back() ? 1 : 0;
      } else if (is(at + 1, "else elif endif") && !off.empty()) {
        off_count -= off.back() ? 1 : 0;
        off.back() = false;
        if (is(at + 1, "endif")) off.pop_back();
      }
      if (is(at + 1, "include pragma if ifdef ifndef else elif endif undef"))
        bury(at, statement_end(at));
    }
    if (off_count > 0) bury(at, at);
  }
}

void Outline::bury(int first, int last) {
  for (int at = first; at <= last; ++at) facts_to_set(at).dead = true;
}

}  // namespace gavel
