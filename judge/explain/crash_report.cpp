#include "judge/explain/crash_report.hpp"

#include <charconv>

#include "judge/model/text.hpp"

namespace gavel {
namespace {

// 0 for anything but a small positive number.
int number_in(std::string_view text) {
  int number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return std::max(number, 0);
}

void add_frame(std::string_view place, const OwnText& own, ReportedFault& fault) {
  const std::vector<std::string> parts = split(place, ":");
  if (parts.size() < 2 || parts[0] != own.file) return;
  const int line = number_in(parts[1]) - own.lines_before;
  if (line < 1 || line > own.lines) return;
  if (fault.lines.empty() && parts.size() > 2) fault.column = number_in(parts[2]);
  fault.lines.push_back(line);
}

}  // namespace

std::vector<ReportedFault> faults_in(std::string_view log, const OwnText& own) {
  std::vector<ReportedFault> faults;
  for (const std::string& line : split(log, "\n")) {
    const std::size_t space = line.find(' ');
    if (space == std::string::npos) continue;
    const std::string key = line.substr(0, space);
    const std::string value = line.substr(space + 1);
    if (key == "@fault") faults.push_back({.kind = value});
    if (faults.empty()) continue;
    if (key == "@note") faults.back().notes += value + "\n";
    if (key == "@at") add_frame(value, own, faults.back());
    if (key == "@depth") faults.back().depth = number_in(value);
  }
  return faults;
}

}  // namespace gavel
