#include "judge/explain/mutation.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <deque>
#include <map>
#include <optional>
#include <set>

#include "judge/explain/outline.hpp"
#include "judge/model/text.hpp"

namespace gavel {
namespace {

// Those that weak tests miss most often come first.
enum class Change { width, bound, limit, step, extreme, constant, logic, equality, sign };

struct Edit {
  int first = 0;  // tokens, on one line
  int last = 0;
  std::string text;
};

struct Swap {
  Change change;
  std::string_view one;
  std::string_view other;
};
constexpr auto kSwaps = std::to_array<Swap>({{Change::bound, "<", "<="},
                                             {Change::bound, ">", ">="},
                                             {Change::equality, "==", "!="},
                                             {Change::logic, "&&", "||"},
                                             {Change::logic, "and", "or"},
                                             {Change::sign, "+", "-"},
                                             {Change::sign, "+=", "-="},
                                             {Change::extreme, "min", "max"},
                                             {Change::extreme, "fmin", "fmax"},
                                             {Change::extreme, "min_element", "max_element"}});

// A statement that has one of these says nothing about the answer.
constexpr std::string_view kTrivia =
    "assert static_assert cerr clog stderr err sync_with_stdio tie setrecursionlimit stack_size "
    "reserve exit throw raise __name__";
constexpr std::string_view kTypes = "auto int long char bool double float void unsigned const";
constexpr std::int64_t kSmallestLimit = 100;

class Mutator {
 public:
  Mutator(std::string_view source, const std::string& language)
      : code_(source, language),
        python_(language.starts_with("py")),
        java_(language.starts_with("java")),
        plain_c_(language == "c") {
    for (int at = 0; at < code_.size(); ++at) {
      if (code_[at].kind == TokenKind::word) words_.insert(code_[at].text);
    }
    for (int at = 0; at < code_.size(); ++at) {
      if (is_trivial(at)) {
        at = code_.statement_end(at);
      } else if (!code_.is_dead(at)) {
        swap(at);
        step(at);
        change_number(at);
        if (!python_) java_ ? narrow_java(at) : narrow(at);
      }
    }
  }

  const Outline& code() const { return code_; }
  const std::map<Change, std::vector<Edit>>& edits() const { return edits_; }

 private:
  void add(Change change, int first, int last, std::string_view text) {
    if (code_[first].line == code_[last].line)
      edits_[change].push_back({first, last, std::string(text)});
  }

  bool is_trivial(int at) const {
    if (code_.is(at, "return")) {  // the end of main
      return code_.is(at + 1, "0") && code_.is(at + 3, "}") && at + 4 == code_.size();
    }
    if (code_.is(at, "tie err") && !code_.is(at - 1, ". ->")) return false;
    return code_.is(at, kTrivia);
  }

  bool ends_operand(int at) const {
    if (code_[at].kind == TokenKind::word)
      return !code_.is(at, "return case else in if and or not yield") && !code_.is(at, kTypes);
    return code_[at].kind != TokenKind::symbol || code_.is(at, ") ] ++ --");
  }

  // Not a sign, nor the joining of texts or lists, nor a step from a container's start.
  bool is_arithmetic(int at) const {
    const auto is_text = [&](int near) {
      return code_[near].text.starts_with('"') || (python_ && code_[near].kind == TokenKind::text);
    };
    return ends_operand(at - 1) && !is_text(at - 1) && !is_text(at + 1) &&
           !code_.is(at + 1, "[ str list to_string") && !code_.is(at - 3, "begin end");
  }

  bool may_swap(int at, Change change, std::string_view other) const {
    if (code_.is(at - 1, "operator") || code_.is_template_bracket(at)) return false;
    if (change == Change::sign) return is_arithmetic(at);
    if (change != Change::extreme) return ends_operand(at - 1);
    const bool defines = code_.is(at - 1, "def define") || code_.is(at - 1, kTypes);
    const bool built_in = java_ ? code_.is(at - 1, ".") : !plain_c_ || other.starts_with('f');
    return code_.is(at + 1, "( <") && !defines && (built_in || words_.contains(other));
  }

  void swap(int at) {
    for (const auto& [change, one, other] : kSwaps) {
      const std::string_view text = code_[at].text;
      const std::string_view swapped = text == one ? other : one;
      if ((text == one || text == other) && may_swap(at, change, swapped))
        add(change, at, at, swapped);
    }
  }

  bool is_step(int at) const {
    return code_.is(at, "+ -") && code_.is(at + 1, "1") && ends_operand(at - 1) &&
           !code_.is(at + 2, "* / // % ** .");
  }

  void step(int at) {
    if (!is_step(at)) return;
    add(Change::step, at, at + 1, "");
    add(Change::step, at + 1, at + 1, "2");
  }

  void change_number(int at) {
    if (code_[at].kind != TokenKind::number || is_step(at - 1) || code_.is(at - 1, "case")) return;
    const std::string text = replaced(replaced(code_[at].text, "'", ""), "_", "");
    if (text.starts_with("0x")) {
      if (text.size() >= 10) add(Change::limit, at, at, text.substr(0, 6));
      return;
    }
    std::int64_t value = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    if (error != std::errc() || (text[0] == '0' && value != 0)) return;
    const std::string suffix(stop, end);
    const auto set = [&](Change change, std::int64_t to) {
      add(change, at, at, std::to_string(to) + suffix);
    };
    if (int power = 0;
        suffix.starts_with('e') && std::from_chars(stop + 1, end, power).ptr == end) {
      if (power > 1)
        add(Change::limit, at, at,
            std::to_string(value) + "e" + std::to_string(power > 9 ? 9 : power - 1));
    } else if (suffix.find_first_not_of("uUlL") != std::string::npos) {
      return;
    } else if (value >= kSmallestLimit) {
      set(Change::limit, value / 2);
      set(Change::limit, value / 10);
      set(Change::constant, value - 1);
    } else {
      set(Change::constant, value + 1);
      if (value > 0) set(Change::constant, value - 1);
    }
  }

  // 1LL as 1. Nothing for a number that needs its suffix.
  std::optional<std::string> narrow_number(int at) const {
    const std::string_view text = code_[at].text;
    const std::size_t digits = text.find_first_not_of("0123456789");
    if (digits == 0 || digits > 9 || !is_one_of(text.substr(digits), "L l LL ll ULL ull"))
      return {};
    return std::string(text.substr(0, digits));
  }

  void narrow(int at) {
    // Both arguments of std::min must keep one type.
    if (code_.is(code_.opener(at) - 1, "min max") && !plain_c_) return;
    if (const auto number = narrow_number(at)) {
      add(Change::width, at, at, *number);
    } else if (code_.is(at, "long") && !code_.is(at - 1, "long") && !code_.is(at + 1, "double")) {
      const int last = code_.is(at + 1, "long") ? at + 1 : at;
      add(Change::width, at, code_.is(last + 1, "int") ? last + 1 : last, "int");
    } else if (code_.is(at, "int64_t uint64_t")) {
      add(Change::width, at, at, replaced(code_[at].text, "64", "32"));
    } else if (code_.is(at, "__int128 __int128_t")) {
      add(Change::width, at, at, "long long");
    } else if (code_.is(at, "ll LL i64 lint ull u64") && !code_.is(at - 1, "define") &&
               (code_[at + 1].kind == TokenKind::word || code_.is_template_bracket(at + 1) ||
                (code_.is(at - 1, "(") && code_.is(at + 1, ")")))) {
      add(Change::width, at, at, "int");
    }
  }

  // Java refuses to put a long in an int, so the rest of the statement is narrowed with it.
  void narrow_java(int at) {
    if (const auto number = narrow_number(at)) add(Change::width, at, at, *number);
    if (!code_.is(at, "long") || code_.is(at - 1, "new")) return;
    int last = at;
    while (last < code_.statement_end(at) && code_[last + 1].line == code_[at].line) ++last;
    std::string text(code_[at].text.begin(), code_[last].text.end());
    for (int each = last; each >= at; --each) {
      const std::string_view word = code_[each].text;
      const std::string narrower = word == "long"   ? "int"
                                   : word == "Long" ? "Integer"
                                   : code_.is(each, "nextLong parseLong")
                                       ? replaced(word, "Long", "Int")
                                       : narrow_number(each).value_or(std::string(word));
      text.replace(static_cast<std::size_t>(word.data() - code_[at].text.data()), word.size(),
                   narrower);
    }
    add(Change::width, at, last, text);
  }

  Outline code_;
  bool python_;
  bool java_;
  bool plain_c_;
  std::set<std::string_view> words_;
  std::map<Change, std::vector<Edit>> edits_;
};

// The middle one, then the middles of the halves, and so on: any start of it covers the source.
std::vector<Edit> spread(const std::vector<Edit>& edits) {
  std::vector<Edit> order;
  for (std::deque<std::span<const Edit>> parts{edits}; !parts.empty(); parts.pop_front()) {
    const std::span<const Edit> part = parts.front();
    if (part.empty()) continue;
    const std::size_t middle = part.size() / 2;
    order.push_back(part[middle]);
    parts.push_back(part.first(middle));
    parts.push_back(part.subspan(middle + 1));
  }
  return order;
}

std::string line_around(std::string_view source, std::size_t offset) {
  const std::size_t start = source.substr(0, offset).rfind('\n') + 1;
  return std::string(trimmed(source.substr(start, source.find('\n', offset) - start)));
}

Mutant apply(std::string_view source, const Outline& code, const Edit& edit) {
  auto from = static_cast<std::size_t>(code[edit.first].text.begin() - source.begin());
  const auto to = static_cast<std::size_t>(code[edit.last].text.end() - source.begin());
  if (edit.text.empty() && source[from - 1] == ' ') --from;
  std::string changed = std::string(source).replace(from, to - from, edit.text);
  return {code[edit.first].line, line_around(source, from), line_around(changed, from),
          std::move(changed)};
}

}  // namespace

std::vector<Mutant> mutants_of(std::string_view source, const std::string& language,
                               std::size_t most) {
  const Mutator mutator(source, language);
  std::vector<std::vector<Edit>> kinds;
  std::size_t rounds = 0;
  for (const auto& [change, edits] : mutator.edits()) {
    kinds.push_back(spread(edits));
    rounds = std::max(rounds, edits.size());
  }
  std::vector<Mutant> mutants;
  std::set<std::pair<int, std::string>> seen;
  for (std::size_t round = 0; round < rounds; ++round) {
    for (const std::vector<Edit>& edits : kinds) {
      if (round >= edits.size() || mutants.size() == most) continue;
      Mutant mutant = apply(source, mutator.code(), edits[round]);
      if (seen.emplace(mutant.line, mutant.after).second) mutants.push_back(std::move(mutant));
    }
  }
  return mutants;
}

}  // namespace gavel
