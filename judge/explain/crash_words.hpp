// A fault in plain words.
#pragma once

#include <optional>
#include <string>

#include "judge/explain/crash_subject.hpp"

namespace gavel {

// The fault's text only chooses among fixed messages. Gives nothing for an unknown kind.
std::optional<std::string> fault_in_words(const ReportedFault& fault, int line,
                                          const Subject& subject);

}  // namespace gavel
