#include "judge/model/verdict.hpp"

#include <fmt/core.h>

#include <array>
#include <csignal>
#include <cstring>

#include "judge/model/text.hpp"

namespace gavel {
namespace {

struct Names {
  std::string_view code;
  std::string_view words;
};

constexpr std::array<Names, 9> kNames{{{"AC", "Accepted"},
                                       {"WA", "Wrong answer"},
                                       {"PE", "Presentation error"},
                                       {"TLE", "Time limit exceeded"},
                                       {"MLE", "Memory limit exceeded"},
                                       {"OLE", "Output limit exceeded"},
                                       {"RE", "Runtime error"},
                                       {"CE", "Compile error"},
                                       {"JE", "Judge error"}}};

const char* likely_cause(int signal) {
  switch (signal) {
    case SIGSEGV:
    case SIGBUS:
      return "invalid memory access, such as an array index out of range or a bad pointer";
    case SIGFPE:
      return "arithmetic error, usually an integer division or remainder by zero";
    case SIGABRT:
      return "aborted by a failed assertion, an uncaught exception or damaged memory";
    case SIGILL:
    case SIGTRAP:
      return "illegal instruction, often from a function that lacks a return statement";
    case SIGXFSZ:
      return "wrote a file larger than its folder allows";
    case SIGSYS:
      return "made a system call for another kind of processor";
    default:
      return "ended by a signal";
  }
}

}  // namespace

std::string_view code(Verdict verdict) {
  return kNames.at(static_cast<std::size_t>(verdict)).code;
}

std::string_view in_words(Verdict verdict) {
  return kNames.at(static_cast<std::size_t>(verdict)).words;
}

std::string icpc_code(Verdict verdict) {
  if (verdict == Verdict::PE) return "WA";
  if (verdict == Verdict::RE || verdict == Verdict::MLE || verdict == Verdict::OLE) return "RTE";
  return std::string(code(verdict));
}

std::optional<Verdict> parse_verdict(std::string_view code) {
  for (std::size_t index = 0; index < kNames.size(); ++index) {
    if (kNames[index].code == code) return static_cast<Verdict>(index);
  }
  return std::nullopt;
}

std::string signal_name(int signal) {
  const char* abbreviation = sigabbrev_np(signal);
  return abbreviation != nullptr ? fmt::format("SIG{}", abbreviation)
                                 : fmt::format("signal {}", signal);
}

std::string signal_in_words(int signal) {
  return fmt::format("{}: {}", signal_name(signal), likely_cause(signal));
}

std::optional<Outcome> decide(const sandbox::Usage& usage, const Allowance& allowance) {
  using sandbox::Limit;
  if (usage.exceeded == Limit::cancelled) return std::nullopt;
  if (usage.exceeded == Limit::memory) {
    return Outcome{
        Verdict::MLE,
        fmt::format("used more than {} of memory{}", in_words(allowance.memory),
                    usage.stack * 2 > allowance.memory
                        ? ", mostly on the stack: look for endless recursion or a large local array"
                        : "")};
  }
  if (usage.exceeded == Limit::output) {
    return Outcome{Verdict::OLE, fmt::format("printed more than {}: look for an endless loop or "
                                             "for debugging output",
                                             in_words(allowance.output))};
  }
  if (usage.exceeded == Limit::wall) {
    return Outcome{Verdict::TLE, fmt::format("wall time: slept or waited for input, and was "
                                             "stopped after {} with {} of CPU time",
                                             in_words(usage.wall), in_words(usage.cpu))};
  }
  if (usage.exceeded == Limit::none && usage.died() && usage.allocation_refused) {
    return Outcome{Verdict::MLE, fmt::format("asked for more memory than the limit of {}, and "
                                             "was refused",
                                             in_words(allowance.memory))};
  }
  if (usage.exceeded == Limit::cpu || usage.cpu > allowance.time) {
    return Outcome{Verdict::TLE,
                   fmt::format("used more than {} of CPU time", in_words(allowance.time))};
  }
  if (usage.signal != 0) return Outcome{Verdict::RE, signal_in_words(usage.signal)};
  if (usage.exit_code != 0) {
    return Outcome{Verdict::RE, fmt::format("exited with code {} instead of 0", usage.exit_code)};
  }
  return std::nullopt;
}

}  // namespace gavel
