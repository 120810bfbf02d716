#pragma once

#include <fmt/core.h>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel::markup {

inline constexpr Bytes kLargestHtml = MiB(8);
inline constexpr Bytes kLargestSourceText = MiB(2);  // Markdown or LaTeX
inline constexpr std::size_t kMostElements = 100'000;
inline constexpr std::size_t kDeepestNesting = 64;
// Enough for 10,000 lines in a row with two pairs of brackets each.
inline constexpr std::size_t kMostBracketSteps = 100'000'000;

inline void check_size(Bytes size, Bytes limit) {
  if (size <= limit) return;
  throw Error(fmt::format("the document is larger than {}; shorten it, or keep its pictures in "
                          "files of their own",
                          in_words(limit)),
              Error::Kind::too_large);
}

inline void check_elements(std::size_t count) {
  if (count <= kMostElements) return;
  throw Error(fmt::format("the document has more than {} paragraphs, table cells and other "
                          "elements; shorten it",
                          kMostElements),
              Error::Kind::too_large);
}

inline void check_nesting(std::size_t depth) {
  if (depth <= kDeepestNesting) return;
  throw Error(fmt::format(
      "the document is nested more than {} levels deep; close its tags, or flatten its lists",
      kDeepestNesting));
}

}  // namespace gavel::markup
