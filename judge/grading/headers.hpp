// Precompiled headers. One is exact only if it holds just the includes that a source starts with,
// in that order, so they are learned from the sources that come.
#pragma once

#include <optional>
#include <string>

#include "judge/grading/worker.hpp"

namespace gavel {

inline constexpr const char* kPrecompiledFile = "precompiled.h";
// Building one takes about as long as it saves on this many sources.
inline constexpr int kSightingsForAtOnce = 4;

// The folder of the longest one that fits the source, if there is any. Notes the source's includes,
// and builds theirs if they are common: in idle time, or at once if they are very common.
std::optional<std::string> header_for(Worker& worker, const Language& language,
                                      const std::string& identity, std::string_view source);

// Builds the language's own `header`.
void precompile_usual_header(Worker& worker, const Language& language, const std::string& identity);

}  // namespace gavel
