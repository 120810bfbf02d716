#pragma once

#include <string>
#include <string_view>

namespace gavel {

// The body of an ICPC statement, from Markdown. Mathematics is kept as it is; HTML becomes text.
std::string latex_from_markdown(std::string_view markdown);

}  // namespace gavel
