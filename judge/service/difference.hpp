// Two texts side by side, as `rows` whose `left` and `right` each have a `number` and a `text`.
#pragma once

#include <string_view>

#include "judge/service/views.hpp"

namespace gavel {

// With like lines matched up.
json::object source_difference(std::string_view before, std::string_view after);

// Line against line, around the first that differs in more than spacing. `output` may be only the
// start of what was printed.
json::object output_difference(std::string_view answer, std::string_view output, bool whole);

}  // namespace gavel
