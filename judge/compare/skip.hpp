#pragma once

#include <string_view>

#include "judge/compare/tolerance.hpp"

// Quick ways past a start that two texts are sure to agree on. Each may stop early, or remove
// nothing: finding and naming a difference is left to the caller.
namespace gavel {

inline bool is_space(char letter) {
  return letter == ' ' || (letter >= '\t' && letter <= '\r');
}

// Removes whole lines that are the same but for a last space or carriage return, or both.
class LineSkipper {
 public:
  void skip(std::string_view& answer, std::string_view& output);

 private:
  // A try costs a whole block, so the next waits until less of the answer than this is left.
  std::size_t retry_below_ = std::string_view::npos;
};

// Removes plain decimals that are clearly within the tolerance, and any spacing before them.
// Says whether there were any.
bool skip_close_numbers(std::string_view& answer, std::string_view& output,
                        const Tolerance& tolerance);

}  // namespace gavel
