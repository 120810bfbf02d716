#pragma once

#include <string>

#include "judge/model/problem.hpp"

namespace gavel::store {

// The form of problem_versions.definition. Equal problems give equal text.
std::string encode(const Problem& problem);
Problem decode_problem(const std::string& json);

}  // namespace gavel::store
