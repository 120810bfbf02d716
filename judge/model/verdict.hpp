#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/model/problem.hpp"
#include "sandbox/common/protocol.hpp"

namespace gavel {

enum class Verdict { AC, WA, PE, TLE, MLE, OLE, RE, CE, JE };

std::string_view code(Verdict verdict);
std::string_view in_words(Verdict verdict);
// As ICPC labels and graders know it: AC, WA, TLE or RTE.
std::string icpc_code(Verdict verdict);
std::optional<Verdict> parse_verdict(std::string_view code);

struct Outcome {
  Verdict verdict = Verdict::AC;
  std::string message;
};

// What the measurements of a run alone decide: nothing, if its output is worth checking.
std::optional<Outcome> decide(const sandbox::Usage& usage, const Allowance& allowance);

// Such as "SIGSEGV".
std::string signal_name(int signal);
// What a student should look for.
std::string signal_in_words(int signal);

}  // namespace gavel
