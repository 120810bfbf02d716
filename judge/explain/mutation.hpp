#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gavel {

// One small mistake, made on purpose.
struct Mutant {
  int line = 0;
  std::string before;  // that line, trimmed
  std::string after;
  std::string source;
};

// Changes a bound, an operator or an integer's width. Gives at most `most`, spread over the kinds
// of change and over the source, and the same each time. Some may not compile.
std::vector<Mutant> mutants_of(std::string_view source, const std::string& language,
                               std::size_t most);

}  // namespace gavel
