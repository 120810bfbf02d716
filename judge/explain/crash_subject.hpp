// Which array on a line a fault is about.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "judge/explain/crash_report.hpp"
#include "judge/explain/tokens.hpp"

namespace gavel {

enum class Touch { unknown, reads, writes };

struct Subject {
  std::string_view name;  // a word of the line; empty if in doubt
  Touch touch = Touch::unknown;
};

// `line` holds the tokens of the fault's line, which are views of `source`.
Subject subject_of(const ReportedFault& fault, std::span<const Token> line,
                   std::string_view source);

// Where the C or C++ function that starts at `line` declares arrays, if it does on one line only.
std::optional<int> line_of_arrays(std::span<const Token> tokens, int line);

}  // namespace gavel
