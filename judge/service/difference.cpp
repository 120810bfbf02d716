#include "judge/service/difference.hpp"

#include <algorithm>
#include <dtl/dtl.hpp>

#include "judge/model/text.hpp"

namespace gavel {
namespace {

// Matching takes up to the square of this.
constexpr std::size_t kMostSourceLines = 3000;
constexpr std::size_t kMostOutputRows = 200;
constexpr std::size_t kRowsBefore = 10;
constexpr std::size_t kLongestLine = 2000;

using Lines = std::vector<std::string_view>;

Lines lines_of(std::string_view text, std::size_t most) {
  Lines lines;
  for (text = without_byte_order_mark(text); !text.empty() && lines.size() < most;) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    lines.push_back(line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0)));
  }
  return lines;
}

json::object row(const Lines& left, std::size_t left_at, const Lines& right, std::size_t right_at,
                 bool differs) {
  json::object view{{"differs", differs}};
  const auto add = [&](const char* side, const Lines& lines, std::size_t at) {
    if (at >= lines.size()) return;
    view[side] = {{"number", at + 1}, {"text", printable(excerpt(lines[at], kLongestLine))}};
  };
  add("left", left, left_at);
  add("right", right, right_at);
  return view;
}

}  // namespace

json::object source_difference(std::string_view before, std::string_view after) {
  const Lines left = lines_of(before, kMostSourceLines);
  const Lines right = lines_of(after, kMostSourceLines);
  dtl::Diff<std::string_view> difference(left, right);
  difference.compose();

  json::array rows;
  std::size_t left_at = 0;
  std::size_t right_at = 0;
  const auto add_changes_up_to = [&](std::size_t left_end, std::size_t right_end) {
    while (left_at < left_end || right_at < right_end) {
      rows.emplace_back(row(left, left_at < left_end ? left_at++ : left.size(), right,
                            right_at < right_end ? right_at++ : right.size(), true));
    }
  };
  std::size_t removed = 0;
  std::size_t added = 0;
  for (const auto& step : difference.getSes().getSequence()) {
    if (step.second.type != dtl::SES_COMMON) {
      ++(step.second.type == dtl::SES_ADD ? added : removed);
      continue;
    }
    add_changes_up_to(left_at + std::exchange(removed, 0), right_at + std::exchange(added, 0));
    rows.emplace_back(row(left, left_at++, right, right_at++, false));
  }
  add_changes_up_to(left.size(), right.size());
  return {{"rows", rows},
          {"same", left == right},
          {"cut", std::max(left.size(), right.size()) == kMostSourceLines}};
}

json::object output_difference(std::string_view answer, std::string_view output, bool whole) {
  Lines right = lines_of(output, output.size());
  if (!whole && right.size() > 1) right.pop_back();
  const Lines left = lines_of(answer, right.size() + kMostOutputRows + 1);
  const std::size_t length = whole ? std::max(left.size(), right.size()) : right.size();
  const auto differs = [&](std::size_t at) {
    const auto words = [&](const Lines& lines) {
      // A longer line of the answer differs within this much.
      return split(at < lines.size() ? lines[at].substr(0, 2 * output.size() + kLongestLine) : "");
    };
    return words(left) != words(right);
  };
  std::size_t first = 0;
  while (first < length && !differs(first)) ++first;
  const std::size_t start =
      first < kMostOutputRows / 2 || first == length ? 0 : first - kRowsBefore;
  const std::size_t end = std::min(length, start + kMostOutputRows);
  json::array rows;
  for (std::size_t at = start; at < end; ++at) {
    rows.emplace_back(row(left, at, right, at, differs(at)));
  }
  return {{"rows", rows}, {"cut", !whole || start > 0 || end < length}};
}

}  // namespace gavel
