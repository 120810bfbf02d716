#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "judge/grading/pool.hpp"

namespace gavel::markup {

// Pandoc's HTML, which is not yet safe, or nothing if pandoc is missing or fails. `main` is one of
// `files`, and may read the others. Needs a worker only the first time.
std::optional<std::string> latex_to_html(Pool& pool, const std::map<std::string, Blob>& files,
                                         const std::string& main);

// Without % comments, comment environments, \iffalse ... \fi and what follows \end{document}.
std::string without_comments(std::string_view latex);

}  // namespace gavel::markup
