#pragma once

#include <string>
#include <vector>

#include "judge/problem/labels.hpp"

namespace gavel {

struct Verification {
  std::vector<std::string> errors;
  std::vector<std::string> warnings;
  std::vector<VerifiedSubmission> submissions;
  bool labels_hold = true;
};

// Checks that inputs are valid, that generation is repeatable, that the checker accepts the answers
// and rejects rubbish, and that each labelled submission earns its label.
Verification verify(Workshop& workshop, const Package& package, const Problem& problem);

// The content of kHashesFile for these tests.
std::string hashes_of(const Package& package, const Problem& problem);

}  // namespace gavel
