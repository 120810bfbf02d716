// The manual page and shell completion, both from the commands' own description.
#pragma once

#include <string>
#include <vector>

namespace gavel::cli {

struct CommandOutline {
  struct Option {
    std::string name;  // --data, or a positional's PACKAGE
    std::string value;
    std::string purpose;
  };

  std::string path;  // such as "gavel problem add"
  std::string purpose;
  std::vector<Option> options;
};

// In roff.
std::string manual_page(const std::vector<CommandOutline>& commands);
// The words that can finish the last one of `line`, a line each. None where a file's name fits.
std::string completions(const std::vector<CommandOutline>& commands, const std::string& line);

}  // namespace gavel::cli
