#include "judge/sheets/workbook.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel::sheets {
namespace {

// With those that come along when text is pasted from a page or a chat.
constexpr auto kSpaces = std::to_array<std::string_view>(
    {" ", "\t", "\r", "\n", "\u00A0", "\u3000", "\u2002", "\u2003", "\u2009", "\u200B", "\u200E",
     "\u200F", "\u202F", "\u2060", "\uFEFF"});

std::size_t trailing_space(std::string_view text) {
  const auto* space = std::ranges::find_if(kSpaces, [&](auto one) { return text.ends_with(one); });
  return space == kSpaces.end() ? 0 : space->size();
}

}  // namespace

std::size_t leading_space(std::string_view text) {
  const auto* space =
      std::ranges::find_if(kSpaces, [&](auto one) { return text.starts_with(one); });
  return space == kSpaces.end() ? 0 : space->size();
}

std::string number_text(double number) {
  return fmt::format("{:.15G}", number);
}

void refuse_as_too_large() {
  throw Error(fmt::format("the roster holds more than {} sheets, {} cells or {} unpacked; copy the "
                          "students' ids, names and sections into a new file",
                          kMostSheets, kMostCells, in_words(kLargestContent)),
              Error::Kind::too_large);
}

std::string_view Line::text(std::size_t column) const {
  return column < cells.size() ? cells[column].text : std::string_view();
}

void Workbook::add_sheet(std::string_view name) {
  if (sheets_.size() == kMostSheets) refuse_as_too_large();
  sheets_.push_back({.name = printable(excerpt(name, 100))});
}

void Workbook::put(std::size_t row, std::size_t column, std::string_view text, Kind kind) {
  if (column >= kMostColumns) return;
  // Before trimming, since many cells can share one long run of spaces.
  content_ += bytes(text.size());
  if (content_ > kLargestContent) refuse_as_too_large();
  while (const std::size_t size = leading_space(text)) text.remove_prefix(size);
  while (const std::size_t size = trailing_space(text)) text.remove_suffix(size);
  if (text.empty()) return;

  std::vector<Line>& lines = sheets_.back().lines;
  if (lines.empty() || lines.back().row != row) lines.push_back({.row = row});
  std::vector<Value>& cells = lines.back().cells;
  if (column >= cells.size()) {
    cells_ += column + 1 - cells.size();
    if (cells_ > kMostCells) refuse_as_too_large();
    cells.resize(column + 1);
  }
  cells[column] = {std::string(text), kind};
}

void Workbook::set_fields(std::size_t row, std::size_t count) {
  std::vector<Line>& lines = sheets_.back().lines;
  if (!lines.empty() && lines.back().row == row) lines.back().fields = count;
}

}  // namespace gavel::sheets
