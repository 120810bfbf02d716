#include "judge/explain/crash_subject.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

namespace gavel {
namespace {

// Such as `h[i][j]`.
struct Indexing {
  Subject subject;
  std::vector<const char*> closers;  // its own closing brackets
};

std::string_view text_at(std::span<const Token> line, std::size_t at) {
  return at < line.size() ? line[at].text : "";
}

std::size_t closer_of(std::span<const Token> line, std::size_t at) {
  for (int open = 0; at < line.size(); ++at) {
    if (line[at].text == "[") ++open;
    if (line[at].text == "]" && --open == 0) break;
  }
  return at;
}

Touch touch_between(std::string_view before, std::string_view after, bool streams_in) {
  const bool compares = after == "==" || after == "!=" || after == "<=" || after == ">=";
  if ((after.ends_with('=') && !compares) || (before == ">>" && streams_in)) return Touch::writes;
  if (before == "++" || before == "--" || after == "++" || after == "--") return Touch::writes;
  // A reference or a member may be used either way.
  const bool argument = (before == "(" || before == ",") && (after == ")" || after == ",");
  return argument || before == "&" || before == ">>" || after == "." ? Touch::unknown
                                                                     : Touch::reads;
}

std::vector<Indexing> indexings_in(std::span<const Token> line) {
  const bool streams_in = std::ranges::count(line, "cin", &Token::text) > 0;
  std::vector<Indexing> found;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at].kind != TokenKind::word || text_at(line, at + 1) != "[") continue;
    Indexing& indexing = found.emplace_back();
    std::size_t next = at + 1;
    for (; text_at(line, next) == "["; ++next) {
      next = closer_of(line, next);
      indexing.closers.push_back(text_at(line, next).data());
    }
    const std::string_view before = at == 0 ? "" : line[at - 1].text;
    indexing.subject = {line[at].text, touch_between(before, text_at(line, next), streams_in)};
  }
  return found;
}

// What all of them agree on.
Subject common_to(const std::vector<Indexing>& indexings) {
  if (indexings.empty()) return {};
  Subject common = indexings[0].subject;
  for (const Indexing& each : indexings) {
    if (each.subject.name != common.name) common.name = {};
    if (each.subject.touch != common.touch) common.touch = Touch::unknown;
  }
  return common;
}

// GCC's column for a bad index is that of its closing bracket.
void keep_at_column(int column, const Token& first, std::string_view source,
                    std::vector<Indexing>& indexings) {
  const auto offset = static_cast<std::size_t>(first.text.data() - source.data());
  const std::size_t at = source.rfind('\n', offset) + static_cast<std::size_t>(column);
  if (at >= source.size()) return;
  const auto found = std::ranges::find_if(indexings, [&](const Indexing& each) {
    return std::ranges::count(each.closers, source.data() + at) > 0;
  });
  if (found != indexings.end()) indexings = {Indexing(*found)};
}

}  // namespace

Subject subject_of(const ReportedFault& fault, std::span<const Token> line,
                   std::string_view source) {
  if (line.empty()) return {};
  std::vector<Indexing> indexings = indexings_in(line);
  if (fault.column > 0) keep_at_column(fault.column, line[0], source, indexings);
  const bool writes = fault.says("WRITE of size");
  if (!writes && !fault.says("READ of size")) return common_to(indexings);

  Subject subject{.touch = writes ? Touch::writes : Touch::reads};
  for (const Token& token : line) {
    if (token.kind == TokenKind::word && fault.says(fmt::format(" '{}' ", token.text))) {
      return {token.text, subject.touch};
    }
  }
  // Indexing a container or an array with a size is checked earlier, so this is through a pointer.
  const bool calls = std::ranges::any_of(line, [](const Token& token) {
    return token.text.starts_with("mem") || token.text.starts_with("str") || token.text == "begin";
  });
  if (writes) {
    std::erase_if(indexings, [](const auto& each) { return each.subject.touch == Touch::reads; });
  }
  if (!calls) subject.name = common_to(indexings).name;
  return subject;
}

std::optional<int> line_of_arrays(std::span<const Token> tokens, int line) {
  const std::span<const Token> rest(std::ranges::lower_bound(tokens, line, {}, &Token::line),
                                    tokens.end());
  std::optional<int> found;
  int open = 0;
  for (std::size_t at = 0; at + 2 < rest.size(); ++at) {
    const std::string_view text = rest[at].text;
    if (text == "{") ++open;
    if (text == "}" && --open == 0) break;
    const bool type = rest[at].kind == TokenKind::word && text != "return" && text != "else" &&
                      text != "new" && text != "do";
    if (open == 0 || !type || rest[at + 1].kind != TokenKind::word || rest[at + 2].text != "[") {
      continue;
    }
    if (found && *found != rest[at].line) return std::nullopt;
    found = rest[at].line;
  }
  return found;
}

}  // namespace gavel
