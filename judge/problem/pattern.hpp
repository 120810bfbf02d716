#pragma once

#include <string>

namespace gavel {

// Whether a path, or a folder above it, matches a pattern with `*` and `{a,b}`.
bool matches(const std::string& pattern, const std::string& path);

}  // namespace gavel
