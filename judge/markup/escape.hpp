// Plain text as HTML.
#pragma once

#include <string>
#include <string_view>

namespace gavel::markup {

// For content or a quoted attribute. What is not UTF-8, or not allowed in HTML, becomes U+FFFD.
std::string escaped(std::string_view text);

// Polygon writes $$$x$$$, and there a single dollar is only a dollar.
enum class Delimiters { none, mathjax, polygon };

// The same, with the TeX between delimiters as mathematics.
std::string escaped_with_math(std::string_view text, Delimiters delimiters);

}  // namespace gavel::markup
