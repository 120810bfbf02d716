#pragma once

#include <string>
#include <vector>

#include "judge/grading/pool.hpp"
#include "judge/problem/package.hpp"

namespace gavel {

// Generates the missing inputs and answers and settles the limits, with all workers. Everything is
// cached by hash. Adds to the package's warnings, and throws an Error if a program of it fails.
Problem prepare(Pool& pool, Package& package);

// One message for each input that a validator rejects.
std::vector<std::string> invalid_inputs(Pool& pool, const Package& package, const Problem& problem);

}  // namespace gavel
