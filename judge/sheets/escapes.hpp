#pragma once

#include <string>
#include <string_view>

namespace gavel::sheets {

// For CSV: an apostrophe before text that a spreadsheet would run as a formula, and before text
// that would seem to have such an apostrophe already.
std::string guarded(std::string_view text);
// Undoes that, and also the two ways in which others keep an id's zeros: '0042 and ="0042".
std::string_view unguarded(std::string_view text);

// For xlsx, which writes what XML cannot hold as _xHHHH_ (ECMA-376, ST_Xstring).
std::string xlsx_escaped(std::string_view text);
std::string xlsx_unescaped(std::string_view text);

}  // namespace gavel::sheets
