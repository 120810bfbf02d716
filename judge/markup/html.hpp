// Safe HTML from what anybody wrote. Mathematics is <span class="math">TeX</span> or
// <span class="math display">TeX</span>. The only other classes are `center` and `floated`, on div.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace gavel {

// The address at which a file that a document names is served, or nothing if there is no such file.
using Locate = std::function<std::optional<std::string>(const std::string& name)>;

// These give a balanced fragment in valid UTF-8, or throw an Error past the limits of limits.hpp.
// `locate` gets names percent-decoded, and Hydro's file://NAME as attachments/NAME.
// safe_html leaves their results as they are, if `locate` knows its own addresses.
std::string safe_html(std::string_view html, const Locate& locate = {});
std::string markdown_to_html(std::string_view markdown, const Locate& locate = {});
// For HTML that was written for MathJax: TeX between its delimiters becomes mathematics too.
std::string imported_html(std::string_view html, const Locate& locate = {});

}  // namespace gavel
