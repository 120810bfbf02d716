#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/sheets/workbook.hpp"

namespace gavel::sheets {

// Where a sheet keeps what.
struct Columns {
  const Line* heading = nullptr;  // in the sheet; null if it has none
  std::size_t id = 0;
  std::vector<std::size_t> name;  // its parts, in order; may be none
  std::string between_names = " ";
  std::optional<std::size_t> section;
};

// How many of id, name and section the sheet's heading has; 0 if it has no heading.
int heading_merit(const Sheet& sheet);
// Throws an Error rather than guess.
Columns find_columns(const Sheet& sheet);
// Says which columns are used, and which are not.
std::vector<std::string> notes_on(const Columns& columns);

// A cell's text for a message: short, printable and in quotation marks.
std::string shown(std::string_view text);

}  // namespace gavel::sheets
