#pragma once

#include <string>
#include <vector>

#include "judge/problem/package.hpp"
#include "judge/problem/workshop.hpp"

namespace gavel {

// Generates the missing inputs and answers and settles the limits, with all workers. Everything is
// cached by hash. Adds to the package's warnings, and throws an Error if a program of it fails.
Problem prepare(Workshop& workshop, Package& package);

}  // namespace gavel
