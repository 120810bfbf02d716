#include "judge/cli/manual.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/model/text.hpp"

namespace gavel::cli {
namespace {

constexpr const char* kOpening = R"(.TH GAVEL 1 "" "Gavel )" GAVEL_VERSION R"("
.SH NAME
gavel \- an online judge for courses
.SH SYNOPSIS
.B gavel
.I COMMAND
.RI [ OPTIONS ]
.SH COMMANDS
)";

constexpr const char* kClosing = R"(.SH EXIT STATUS
0 if it is done, or a submission is accepted; 1 for another verdict or a failed check;
2 if it could not be done, with the cause on standard error.
.SH ENVIRONMENT
.B GAVEL_URL
and
.B GAVEL_TOKEN
name the server and the account.
.B GAVEL_CONFIG
names the settings, which are otherwise in
.IR /etc/gavel/gavel.yaml .
.SH SEE ALSO
The manual, in
.IR share/doc/gavel .
)";

std::string roff(const std::string& text) {
  return "\\&" + replaced(replaced(text, "\\", "\\e"), "-", "\\-");
}

}  // namespace

std::string manual_page(const std::vector<CommandOutline>& commands) {
  std::string page = kOpening;
  for (const CommandOutline& command : commands) {
    if (command.options.empty()) continue;
    page += fmt::format(".SS {}\n{}\n", roff(command.path), roff(command.purpose));
    for (const CommandOutline::Option& option : command.options) {
      page += fmt::format(".TP\n\\fB{}\\fR {}\n{}\n", roff(option.name), roff(option.value),
                          roff(option.purpose));
    }
  }
  return page + kClosing;
}

std::string completions(const std::vector<CommandOutline>& commands, const std::string& line) {
  std::vector<std::string> words = split(line);
  if (words.empty() || line.ends_with(' ')) words.emplace_back();
  const std::string begun = words.back();
  std::string path = "gavel";
  for (std::size_t index = 1; index + 1 < words.size(); ++index) {
    const std::string deeper = fmt::format("{} {}", path, words[index]);
    if (std::ranges::count(commands, deeper, &CommandOutline::path) > 0) path = deeper;
  }
  std::string found;
  const auto offer = [&](const std::string& word) {
    if (word.starts_with(begun) && word.find(' ') == std::string::npos) found += word + "\n";
  };
  for (const CommandOutline& command : commands) {
    if (command.path.starts_with(path + " ")) offer(command.path.substr(path.size() + 1));
    if (command.path != path || !begun.starts_with('-')) continue;
    for (const CommandOutline::Option& option : command.options) offer(option.name);
  }
  return found;
}

}  // namespace gavel::cli
