#pragma once

#include <functional>
#include <optional>
#include <string>

#include "judge/problem/discover.hpp"
#include "judge/problem/verify.hpp"
#include "judge/service/views.hpp"

namespace gavel {

// One problem of a package or a set, taken as far as it would go.
struct Inspection {
  std::string name;
  std::optional<Package> package;  // once it is read
  std::optional<Problem> problem;  // once its tests are generated
  Verification verification;
  bool refused = false;  // as bad input, rather than found unsound
  bool ok = false;
};

struct InspectionSteps {
  // Each may throw an Error, which ends this problem's inspection.
  std::function<void(const Package&)> after_reading;
  std::function<void(Package&, const Problem&)> after_preparing;
  bool ignore_labels = false;
};

// Reads, prepares and verifies. What is wrong with the problem is in the result.
Inspection inspect(Workshop& workshop, const FoundProblem& found, const InspectionSteps& steps);

json::object inspection_view(const Inspection& inspection);

}  // namespace gavel
