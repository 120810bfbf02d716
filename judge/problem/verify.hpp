#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/grading/pool.hpp"
#include "judge/model/report.hpp"
#include "judge/problem/package.hpp"

namespace gavel {

struct VerifiedSubmission {
  std::string path;
  std::string skipped;
  Report report;
  std::optional<std::string> mismatch;  // how it fails to earn its label
};

struct Verification {
  std::vector<std::string> errors;
  std::vector<VerifiedSubmission> submissions;

  bool ok() const;
};

// Checks that inputs are valid, that generation is repeatable and that each labelled submission
// earns its label. Workers call `progress`, one at a time.
Verification verify(Pool& pool, const Package& package, const Problem& problem,
                    const std::function<void(const VerifiedSubmission&)>& progress = {});

// The content of kHashesFile for these tests.
std::string hashes_of(const Package& package, const Problem& problem);

}  // namespace gavel
