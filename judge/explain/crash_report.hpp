// What a checked program writes to standard error for each fault:
//
//   @fault KIND
//   @note TEXT               any number of these
//   @at FILE:LINE[:COLUMN]   a frame, innermost first
//   @depth CALLS             roughly how many frames like these would fill the stack
//
// The program can write the same, so no text from here may reach a student.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gavel {

// Where the student's text lies in what was compiled.
struct OwnText {
  std::string file;
  int lines_before = 0;
  int lines = 0;
};

struct ReportedFault {
  std::string kind;
  std::string notes;
  std::vector<int> lines;  // of the student's text, innermost first
  int column = 0;          // on the first of them, from 1, if it is known
  std::int64_t depth = 0;

  bool is(std::string_view part) const { return kind.find(part) != std::string::npos; }
  bool says(std::string_view part) const { return notes.find(part) != std::string::npos; }
  // A program goes on after one of these.
  bool arithmetic() const { return kind == "signed-integer-overflow" || is("shift"); }
};

std::vector<ReportedFault> faults_in(std::string_view log, const OwnText& own);

}  // namespace gavel
