#include "judge/sheets/students.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "judge/model/names.hpp"
#include "judge/model/text.hpp"

namespace gavel::sheets {
namespace {

constexpr std::size_t kLongestText = 200;

constexpr auto kFormulaErrors = std::to_array<std::string_view>(
    {"#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!"});

bool is_one_printable_line(const std::string& text) {
  return printable(text) == text && text.find_first_of("\t\n") == std::string::npos;
}

bool has_space(std::string_view text) {
  while (!text.empty() && leading_space(text) == 0) text.remove_prefix(1);
  return !text.empty();
}

bool has_full_width_digit(std::string_view text) {
  for (; !text.empty(); text.remove_prefix(1)) {
    if (text.substr(0, 3) >= "０" && text.substr(0, 3) <= "９") return true;
  }
  return false;
}

// 2.02701E+11, 2,02701E+11, 2E+11, 42.0 or 202,701; but 12E3 may well be an id.
bool is_mangled(const std::string& id) {
  std::string shape;  // with a 9 for each run of digits
  for (const char letter : lowered(id)) {
    const bool digit = letter >= '0' && letter <= '9';
    if (!digit || !shape.ends_with('9')) shape += digit ? '9' : letter;
  }
  if (shape == "9.9") return id.find_last_not_of('0') == id.find('.');
  shape = replaced(shape, ",9", ".9");
  if (shape == "9e+9" || shape == "9.9e+9" || shape == "9.9e9") return true;
  return id.find(',') != std::string::npos && replaced(shape, ".9", "") == "9";
}

std::optional<std::string> fault_in_cell(const Line& line, std::size_t column) {
  const std::string_view text = line.text(column);
  if (text.empty()) return std::nullopt;
  if (line.cells[column].kind == Kind::date) {
    return fmt::format(
        "the spreadsheet has made a date of the cell in column {}; format the column as text and "
        "enter it again",
        column + 1);
  }
  if (std::ranges::count(kFormulaErrors, text) > 0) {
    return fmt::format("{} is a formula's error; enter the value itself", shown(text));
  }
  return std::nullopt;
}

std::optional<std::string> fault_in_id(const std::string& id) {
  if (id.empty()) return "the id is missing; enter it or delete the row";
  if (!is_user_name(id) || has_space(id)) {
    return fmt::format("the id {} must be at most {} bytes, without spaces or control characters",
                       shown(id), kLongestUserName);
  }
  if (has_full_width_digit(id)) {  // its owner would type the plain ones
    return fmt::format("the id {} has full-width digits; enter it with the digits 0 to 9",
                       shown(id));
  }
  if (is_mangled(id)) {
    return fmt::format(
        "a spreadsheet has rewritten the id as the number {}; format the column as text and enter "
        "the ids again",
        shown(id));
  }
  return std::nullopt;
}

}  // namespace

RosterRow student_in(const Line& line, const Columns& columns) {
  std::vector<std::string> names;
  for (const std::size_t column : columns.name) {
    if (!line.text(column).empty()) names.emplace_back(line.text(column));
  }
  return {.row = line.row,
          .id = std::string(line.text(columns.id)),
          .name = joined(names, columns.between_names),
          .section = std::string(columns.section ? line.text(*columns.section) : "")};
}

std::optional<std::string> fault_in(const RosterRow& student, const Line& line,
                                    const Columns& columns) {
  const std::size_t headings = columns.heading != nullptr ? columns.heading->fields : 0;
  if (headings > 0 && line.cells.size() > headings) {
    return "the row has more cells than the heading; put quotation marks around a cell that holds "
           "the separator, or give each column a heading";
  }
  std::vector<std::size_t> used = columns.name;
  used.push_back(columns.id);
  if (columns.section) used.push_back(*columns.section);
  for (const std::size_t column : used) {
    if (auto fault = fault_in_cell(line, column)) return fault;
  }
  if (auto fault = fault_in_id(student.id)) return fault;
  if (student.name.empty() && !columns.name.empty()) {
    return fmt::format("the name of {} is missing; enter it or delete the row", shown(student.id));
  }
  if (student.name.size() > kLongestText || !is_one_printable_line(student.name)) {
    return fmt::format(
        "the name {} must be at most {} bytes, without line breaks or control characters",
        shown(student.name), kLongestText);
  }
  if (student.section.size() > kLongestText || !is_one_printable_line(student.section)) {
    return fmt::format(
        "the section {} must be at most {} bytes, without line breaks or control characters",
        shown(student.section), kLongestText);
  }
  return std::nullopt;
}

}  // namespace gavel::sheets
