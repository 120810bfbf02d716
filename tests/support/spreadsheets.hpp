#pragma once

#include <string>
#include <vector>

#include "judge/sheets/roster.hpp"
#include "tests/support/assertions.hpp"

namespace gavel::testing {

inline Roster roster_from(std::string_view content, const std::string& encoding = "") {
  const TempFolder folder;
  write_file(folder.path() / "upload", content);
  return read_roster(folder.path() / "upload", encoding);
}

inline std::string roster_refusal(std::string_view content, const std::string& encoding = "") {
  return refusal([&] { roster_from(content, encoding); });
}

// "id|name|section" for each student, then "ROW: message" for each error.
inline std::vector<std::string> outcome(const Roster& roster) {
  std::vector<std::string> lines;
  lines.reserve(roster.students.size() + roster.errors.size());
  for (const RosterRow& student : roster.students) {
    lines.push_back(student.id + "|" + student.name + "|" + student.section);
  }
  for (const RowError& error : roster.errors) {
    lines.push_back(std::to_string(error.row) + ": " + error.message);
  }
  return lines;
}

}  // namespace gavel::testing
