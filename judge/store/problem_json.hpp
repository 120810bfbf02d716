#pragma once

#include <string>

#include "judge/model/problem.hpp"

namespace gavel::store {

// The form of problem_versions.definition. Equal problems give equal text.
std::string encode(const Problem& problem);
Problem decode_problem(const std::string& text);
// Every blob that a definition, or any other JSON, names.
std::vector<Blob> blobs_in(const std::string& text);

}  // namespace gavel::store
