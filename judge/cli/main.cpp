#include <clocale>
#include <csignal>
#include <cstdio>

#include "judge/base/log.hpp"
#include "judge/cli/commands.hpp"

int main(int argc, char** argv) {
  try {
    // libarchive converts file names to the locale's encoding.
    std::setlocale(LC_CTYPE, "C.UTF-8");
    // Children must stay to be waited for, whatever the parent had set.
    std::signal(SIGCHLD, SIG_DFL);
    gavel::start_logging(gavel::LogLevel::warning);
    return static_cast<int>(gavel::cli::run_command_line(argc, argv));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "gavel: %s\n", error.what());
    return 2;
  }
}
