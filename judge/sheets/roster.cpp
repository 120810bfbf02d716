#include "judge/sheets/roster.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/sheets/readers.hpp"
#include "judge/sheets/students.hpp"

namespace gavel {
namespace {

using namespace sheets;

constexpr std::size_t kMostRowsInNote = 10;

Workbook read_workbook(std::string_view content, const std::string& encoding) {
  if (content.starts_with("PK\x03\x04")) return read_xlsx(content);
  if (content.starts_with("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1")) return read_xls(content);
  // Registrars' systems often give a web page the name .xls.
  const std::string start = lowered(trimmed(without_byte_order_mark(content)).substr(0, 10));
  for (const char* mark : {"<html", "<!doctype", "<table", "<meta", "<?xml", "%pdf"}) {
    if (start.starts_with(mark)) {
      throw Error(
          "the roster is a web page, XML or PDF, whatever its name; open or paste it in a "
          "spreadsheet and save it as .xlsx or \"CSV UTF-8\"");
    }
  }
  return read_csv(decoded(content, encoding));
}

// The first with the best heading.
const Sheet& choose_sheet(const Workbook& book, std::vector<std::string>& notes) {
  std::vector<const Sheet*> filled;
  for (const Sheet& sheet : book.sheets()) {
    if (!sheet.lines.empty()) filled.push_back(&sheet);
  }
  if (filled.empty()) throw Error("the roster is empty");
  const Sheet* chosen = *std::ranges::max_element(
      filled, {}, [](const Sheet* sheet) { return std::min(heading_merit(*sheet), 2); });
  std::vector<std::string> others;
  for (const Sheet* sheet : filled) {
    if (sheet != chosen) others.push_back(shown(sheet->name));
  }
  if (!others.empty()) {
    notes.push_back(
        fmt::format("only the sheet {} was read, not {}", shown(chosen->name), joined(others)));
  }
  return *chosen;
}

bool is_same(const RosterRow& one, const RosterRow& other) {
  return one.id == other.id && one.name == other.name && one.section == other.section;
}

// As in "Total, 45" below the students.
bool is_total(const RosterRow& student) {
  const auto is_word = [](const std::string& text) {
    constexpr auto kWords = std::to_array<std::string_view>({"total", "total:", "合计", "总计"});
    return std::ranges::count(kWords, lowered(text)) > 0;
  };
  if (student.id.empty()) return is_word(student.name);
  return is_word(student.id) && student.name.find_first_not_of("0123456789.") == std::string::npos;
}

std::string listed(const std::vector<std::size_t>& rows) {
  std::vector<std::string> items;
  for (const std::size_t row : rows) {
    items.push_back(items.size() < kMostRowsInNote ? std::to_string(row) : "...");
    if (items.size() > kMostRowsInNote) break;
  }
  return joined(items);
}

// Rows that are not errors, but that the user should hear of.
struct Remarks {
  std::vector<std::size_t> passed_over;
  std::vector<std::size_t> repeated;
  std::vector<std::size_t> without_section;
  bool bare_numbers = false;
};

Remarks read_students(const Sheet& sheet, const Columns& columns, Roster& roster) {
  Remarks remarks;
  std::map<std::string, RosterRow> seen;  // by id, in lower case
  const RosterRow heading = columns.heading ? student_in(*columns.heading, columns) : RosterRow();
  for (const Line& line : sheet.lines) {
    if (&line == columns.heading) continue;
    const RosterRow student = student_in(line, columns);
    if (line.row < heading.row || is_same(student, heading) || is_same(student, {}) ||
        (&line == &sheet.lines.back() && is_total(student))) {
      remarks.passed_over.push_back(line.row);
      continue;
    }
    const auto [found, is_new] = seen.emplace(lowered(student.id), student);
    const RosterRow& first = found->second;
    if (auto fault = fault_in(student, line, columns)) {
      roster.errors.push_back({line.row, std::move(*fault)});
    } else if (is_new) {
      roster.students.push_back(student);
      if (student.section.empty()) remarks.without_section.push_back(line.row);
      if (line.cells[columns.id].kind == Kind::bare_number) remarks.bare_numbers = true;
    } else if (is_same(student, first)) {
      remarks.repeated.push_back(line.row);
    } else {
      roster.errors.push_back(
          {line.row, fmt::format("the id {} is also in row {}; correct or delete one of the two",
                                 shown(student.id), first.row)});
    }
    if (roster.students.size() + roster.errors.size() > kMostStudents) {
      throw Error(fmt::format("the roster has more than {} students; split it", kMostStudents),
                  Error::Kind::too_large);
    }
  }
  return remarks;
}

}  // namespace

Roster read_roster(const fs::path& file, const std::string& encoding) {
  const Workbook book = read_workbook(read_file(file, kLargestRoster, "the roster"), encoding);
  Roster roster;
  std::vector<std::string>& notes = roster.notes;
  const Sheet& sheet = choose_sheet(book, notes);
  const Columns columns = find_columns(sheet);
  std::ranges::move(notes_on(columns), std::back_inserter(notes));

  const Remarks remarks = read_students(sheet, columns, roster);
  if (!remarks.passed_over.empty()) {
    notes.push_back(
        fmt::format("rows passed over, as they hold no student: {}", listed(remarks.passed_over)));
  }
  if (!remarks.repeated.empty()) {
    notes.push_back(fmt::format("rows that repeat an earlier one: {}", listed(remarks.repeated)));
  }
  // Merged cells, for one, have their text in the first row only.
  if (!remarks.without_section.empty() && remarks.without_section.size() < roster.students.size()) {
    notes.push_back(fmt::format("rows without a section: {}", listed(remarks.without_section)));
  }
  if (remarks.bare_numbers) {
    notes.emplace_back(
        "ids in this .xls file are numbers, and are read without leading zeros; if the spreadsheet "
        "shows any, save it as .xlsx");
  }
  return roster;
}

}  // namespace gavel
