#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/model/report.hpp"
#include "judge/problem/package.hpp"
#include "judge/problem/workshop.hpp"

namespace gavel {

struct VerifiedSubmission {
  std::string path;
  std::string skipped;
  std::string language;
  Report report;                        // without what the program printed
  std::optional<std::string> mismatch;  // how it fails to earn its label
};

// Judges each labelled submission against its label, and warns if that shows the time limit to be
// too tight or too loose.
std::vector<VerifiedSubmission> check_labels(Workshop& workshop, const Package& package,
                                             const Problem& problem,
                                             std::vector<std::string>& warnings);

}  // namespace gavel
