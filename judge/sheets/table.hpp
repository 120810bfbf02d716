#pragma once

#include <string>
#include <variant>
#include <vector>

#include "judge/base/files.hpp"

namespace gavel {

using Cell = std::variant<std::string, double>;  // an empty string is an empty cell
using Table = std::vector<std::vector<Cell>>;    // the first row is the heading

// In both formats text stays text, and a number that is not finite is an empty cell.

// UTF-8 with a byte-order mark and CRLF, as Excel wants it.
std::string to_csv(const Table& table);
// The file's bytes. `scratch` is a folder, and is left as it was. The sheet's name is changed as
// far as Excel requires, and text is cut at 32,000 bytes.
std::string to_xlsx(const Table& table, const std::string& sheet_name, const fs::path& scratch);

}  // namespace gavel
