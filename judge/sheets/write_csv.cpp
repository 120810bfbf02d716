#include <csv.h>
#include <fmt/core.h>

#include <cmath>

#include "judge/model/text.hpp"
#include "judge/sheets/escapes.hpp"
#include "judge/sheets/table.hpp"

namespace gavel {
namespace {

std::string field(const Cell& cell) {
  if (const double* number = std::get_if<double>(&cell)) {
    return std::isfinite(*number) ? fmt::format("{}", *number) : "";
  }
  std::string text = sheets::guarded(std::get<std::string>(cell));
  // Some spreadsheets split at semicolons and tabs too.
  if (text.find_first_of(",;\t\"\r\n") == std::string::npos && trimmed(text) == text) return text;
  std::string quoted(2 * text.size() + 2, '\0');
  quoted.resize(csv_write(quoted.data(), quoted.size(), text.data(), text.size()));
  return quoted;
}

}  // namespace

std::string to_csv(const Table& table) {
  std::string text(kByteOrderMark);
  for (const std::vector<Cell>& row : table) {
    for (const Cell& cell : row) {
      if (&cell != row.data()) text += ',';
      text += field(cell);
    }
    text += "\r\n";
  }
  return text;
}

}  // namespace gavel
