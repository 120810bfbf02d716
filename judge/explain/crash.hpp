// The line that broke.
#pragma once

#include <optional>
#include <string>

#include "judge/grading/worker.hpp"
#include "judge/model/verdict.hpp"

namespace gavel {

// The test may be secret, so the message has only our own words and names from that line of the
// source.
struct Crash {
  int line = 0;
  std::string message;  // such as "line 5 writes past the end of `h`"
};

// Whether `find_crash` can say anything about this verdict in this language.
bool can_find_crash(const Language& language, Verdict verdict);

// Runs the test again with checks. `verdict` is what the submission got on it.
std::optional<Crash> find_crash(Worker& worker, const Problem& problem, const Source& source,
                                const Test& test, Verdict verdict);

}  // namespace gavel
