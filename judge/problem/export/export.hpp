#pragma once

#include <string>
#include <vector>

#include "judge/base/file_store.hpp"
#include "judge/grading/languages.hpp"
#include "judge/problem/package.hpp"

namespace gavel {

// Writes a self-contained ICPC 2025-09 package as a zip file. Gives what was lost on the way.
// Throws an Error, and writes nothing, if the result would judge differently.
std::vector<std::string> export_package(const Package& package, const Problem& problem,
                                        const FileStore& store, const Languages& languages,
                                        const fs::path& zip);

// BAPCtools reads only a part of the format: no scores, no Markdown, and its own keywords.
void suit_bapctools(Problem& problem, const FileStore& store);

}  // namespace gavel
