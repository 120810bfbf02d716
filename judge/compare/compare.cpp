#include "judge/compare/compare.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "judge/compare/skip.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel {
namespace {

constexpr std::size_t kShown = 60;

char lower(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::size_t common_start(std::string_view one, std::string_view other) {
  const std::size_t size = std::min(one.size(), other.size());
  std::size_t same = 0;
  const auto skip_blocks = [&](std::size_t block, std::size_t end) {
    while (same + block <= end && std::memcmp(&one[same], &other[same], block) == 0) same += block;
  };
  // Large blocks are tried only once a stretch has proved long.
  skip_blocks(8, std::min<std::size_t>(size, 256));
  if (same == 256) skip_blocks(1024, size);
  skip_blocks(8, size);
  while (same < size && one[same] == other[same]) ++same;
  return same;
}

// Removes and gives the leading run of white space, or of anything else.
std::string_view take(std::string_view& text, bool space) {
  std::size_t size = 0;
  while (size < text.size() && is_space(text[size]) == space) ++size;
  const std::string_view run = text.substr(0, size);
  text.remove_prefix(size);
  return run;
}

// `part` lies within `whole`.
std::ptrdiff_t line_of(std::string_view part, std::string_view whole) {
  return 1 + std::count(whole.begin(), part.begin(), '\n');
}

// Long texts are shown from just before where they part.
std::pair<std::string, std::string> shown(std::string_view expected, std::string_view got) {
  std::size_t same = common_start(expected, got);
  if (same < kShown - 10) return {excerpt(expected, kShown), excerpt(got, kShown)};
  same -= 10;
  while (same > 0 && (expected[same] & 0xC0) == 0x80) --same;
  return {"..." + excerpt(expected.substr(same), kShown),
          "..." + excerpt(got.substr(same), kShown)};
}

std::string quoted_spaces(const std::string& text) {
  return '"' + replaced(replaced(text, "\n", "\\n"), "\t", "\\t") + '"';
}

Outcome layout_differs(Verdict verdict, std::ptrdiff_t line, std::string_view expected,
                       std::string_view got) {
  const auto [left, right] = shown(expected, got);
  return {verdict, fmt::format("line {}: the spacing differs: expected {}, got {}", line,
                               quoted_spaces(left), quoted_spaces(right))};
}

bool same_token(std::string_view expected, std::string_view got, const Comparison& how) {
  return expected == got || (how.tolerance && how.tolerance->admits(expected, got)) ||
         (!how.case_sensitive && std::ranges::equal(expected, got, {}, lower, lower));
}

Outcome compare_tokens(const std::string_view answer, const std::string_view output,
                       const Comparison& how) {
  std::string_view answer_left = answer;
  std::string_view output_left = output;
  LineSkipper lines;
  while (!answer_left.empty() || !output_left.empty()) {
    // Skip what is the same on both sides, up to the end of its last whole token.
    std::size_t same = common_start(answer_left, output_left);
    if (same == answer_left.size() && same == output_left.size()) break;
    while (same > 0 && !is_space(answer_left[same - 1])) --same;
    while (same > 0 && is_space(answer_left[same - 1])) --same;
    answer_left.remove_prefix(same);
    output_left.remove_prefix(same);
    if (how.tolerance && !how.space_sensitive &&
        skip_close_numbers(answer_left, output_left, *how.tolerance)) {
      continue;
    }

    const std::string_view expected_space = take(answer_left, true);
    const std::string_view got_space = take(output_left, true);
    const std::string_view expected = take(answer_left, false);
    const std::string_view got = take(output_left, false);
    if (!same_token(expected, got, how)) {
      const auto [left, right] = shown(expected, got);
      return {Verdict::WA,
              fmt::format("line {}: expected {}, got {}",
                          got.empty() ? line_of(expected, answer) : line_of(got, output),
                          expected.empty() ? "the end of the output" : left,
                          got.empty() ? "the end of the output" : right)};
    }
    if (expected_space == got_space) continue;
    if (how.space_sensitive) {
      return layout_differs(Verdict::WA, line_of(got_space, output), expected_space, got_space);
    }
    lines.skip(answer_left, output_left);
  }
  return {};
}

// Removes a line, and gives it with its line end.
std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
  text.remove_prefix(line.size());
  return line;
}

std::string_view without_trailing_space(std::string_view line) {
  while (!line.empty() && is_space(line.back())) line.remove_suffix(1);
  return line;
}

// Calls any difference PE, which holds if the tokens agree.
Outcome compare_layout(std::string_view answer, const std::string_view output, bool exact) {
  std::string_view output_left = output;
  LineSkipper lines;
  while (!answer.empty() || !output_left.empty()) {
    const std::size_t same = answer.substr(0, common_start(answer, output_left)).rfind('\n') + 1;
    answer.remove_prefix(same);
    output_left.remove_prefix(same);
    std::string_view expected = take_line(answer);
    std::string_view got = take_line(output_left);
    if (!exact) {
      expected = without_trailing_space(expected);
      got = without_trailing_space(got);
    }
    if (expected != got) return layout_differs(Verdict::PE, line_of(got, output), expected, got);
    if (!exact) lines.skip(answer, output_left);
  }
  return {};
}

}  // namespace

Comparison::Comparison(CompareMode how, const std::vector<std::string>& arguments)
    : mode(how), case_sensitive(how != CompareMode::icpc) {
  if (!arguments.empty() && (how == CompareMode::lines || how == CompareMode::exact)) {
    throw Error("output_validator_args apply only when `compare` is icpc or tokens");
  }
  std::optional<std::string> absolute;
  std::optional<std::string> relative;
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const std::string& name = arguments[index];
    const std::string next = index + 1 < arguments.size() ? arguments[index + 1] : "";
    const bool sets_absolute = name == "float_tolerance" || name == "float_absolute_tolerance";
    const bool sets_relative = name == "float_tolerance" || name == "float_relative_tolerance";
    if (name == "case_sensitive") {
      case_sensitive = true;
    } else if (name == "space_change_sensitive") {
      space_sensitive = true;
    } else if (!sets_absolute && !sets_relative) {
      throw Error(fmt::format(
          "unknown validator argument `{}`; known: case_sensitive, space_change_sensitive, "
          "float_tolerance, float_absolute_tolerance, float_relative_tolerance",
          name));
    } else if (!is_number(next) || next.starts_with('-')) {
      throw Error(name + " must be followed by a number, as in [float_tolerance, 1e-6]");
    } else if ((sets_absolute && absolute) || (sets_relative && relative)) {
      throw Error(name + " sets a tolerance that is already set");
    } else {
      if (sets_absolute) absolute = next;
      if (sets_relative) relative = next;
      ++index;
    }
  }
  if (absolute || relative) tolerance.emplace(absolute.value_or("0"), relative.value_or("0"));
}

Outcome compare(std::string_view answer, std::string_view output, const Comparison& how) {
  if (how.mode == CompareMode::icpc || how.mode == CompareMode::tokens) {
    return compare_tokens(answer, output, how);
  }
  Outcome layout = compare_layout(answer, output, how.mode == CompareMode::exact);
  if (layout.verdict == Verdict::AC) return layout;
  const Outcome tokens = compare_tokens(answer, output, how);
  return tokens.verdict == Verdict::AC ? layout : tokens;
}

}  // namespace gavel
