#pragma once

#include <optional>
#include <string_view>

namespace gavel {

// NAME, if the first thing in a C or C++ source, after comments, is a line `#include <NAME>`.
// Gives nothing when in doubt.
std::optional<std::string_view> first_include(std::string_view source);

}  // namespace gavel
