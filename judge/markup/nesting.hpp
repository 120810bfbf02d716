#pragma once

#include <string>
#include <string_view>

namespace gavel::markup {

// The same document with only the allowed elements, each closed and where HTML lets it stand.
// Attributes are not yet safe. Throws an Error past the limits.
//
// Gumbo is shown nothing else. Its repair of other nesting takes quadratic time and memory, and
// ends the process on some short inputs, with a failed assertion.
std::string well_nested(std::string_view html);

}  // namespace gavel::markup
