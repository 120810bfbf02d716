#pragma once

#include <string>
#include <vector>

#include "judge/base/files.hpp"

namespace gavel {

inline constexpr Bytes kLargestRoster = MiB(16);
inline constexpr std::size_t kMostStudents = 50'000;

struct RosterRow {
  std::size_t row = 0;  // as the spreadsheet numbers it
  std::string id;
  std::string name;
  std::string section;
};

struct RowError {
  std::size_t row = 0;
  std::string message;
};

struct Roster {
  std::vector<RosterRow> students;  // the good rows
  std::vector<RowError> errors;     // one for each bad row
  std::vector<std::string> notes;   // which columns were used, which rows were passed over
};

// Reads CSV, xlsx or xls, told apart by content. `encoding` is that of a CSV file, and is empty for
// UTF-8. Throws an Error for a file that cannot be read at all.
Roster read_roster(const fs::path& file, const std::string& encoding);
std::vector<std::string> roster_encodings();

}  // namespace gavel
