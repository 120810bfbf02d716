#include <fmt/core.h>
#include <xlsxwriter.h>

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <cmath>
#include <memory>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/sheets/escapes.hpp"
#include "judge/sheets/table.hpp"

namespace gavel {
namespace {

using boost::locale::conv::utf_to_utf;

constexpr std::size_t kLongestText = 32'000;  // Excel takes 32,767 characters
constexpr std::size_t kNarrowestColumn = 6;
constexpr std::size_t kWidestColumn = 50;

void require(lxw_error status) {
  if (status != LXW_NO_ERROR) {
    throw Error(fmt::format("cannot write the spreadsheet: {}", lxw_strerror(status)));
  }
}

std::string allowed_sheet_name(const std::string& wanted) {
  std::u16string name = utf_to_utf<char16_t>(wanted).substr(0, LXW_SHEETNAME_MAX);
  for (char16_t& letter : name) {
    if (letter < u' ' || letter >= 0xFFFE ||
        std::u16string_view(u"[]:*?/\\").find(letter) != std::u16string_view::npos) {
      letter = u' ';
    }
  }
  std::string text = utf_to_utf<char>(name);  // drops half a surrogate pair
  text.erase(0, text.find_first_not_of("' "));
  text.erase(text.find_last_not_of("' ") + 1);
  return text.empty() || lowered(text) == "history" ? "Sheet1" : text;  // Excel reserves that one
}

// In digits' widths. Characters of three bytes or more are mostly East Asian, and twice as wide.
std::size_t width_of(std::string_view text) {
  std::size_t width = 0;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    width += byte >= 0xE0 ? 2 : (byte & 0xC0) != 0x80 ? 1 : 0;
  }
  return width;
}

// Returns the width that the cell needs.
std::size_t write_cell(lxw_worksheet* sheet, lxw_row_t row, lxw_col_t column, const Cell& cell,
                       lxw_format* for_text, lxw_format* for_number) {
  if (const double* number = std::get_if<double>(&cell)) {
    if (!std::isfinite(*number)) return 0;
    require(worksheet_write_number(sheet, row, column, *number, for_number));
    return fmt::format("{}", std::trunc(*number)).size() + 2;
  }
  const auto& text = std::get<std::string>(cell);
  if (text.empty()) return 0;
  const std::string escaped = excerpt(sheets::xlsx_escaped(text), kLongestText);
  require(worksheet_write_string(sheet, row, column, escaped.c_str(), for_text));
  return width_of(text);
}

void fill(lxw_workbook* book, const Table& table, const std::string& sheet_name) {
  lxw_worksheet* sheet = workbook_add_worksheet(book, allowed_sheet_name(sheet_name).c_str());
  lxw_format* heading = workbook_add_format(book);
  lxw_format* text = workbook_add_format(book);
  if (sheet == nullptr || heading == nullptr || text == nullptr) throw std::bad_alloc();
  format_set_bold(heading);
  format_set_num_format(text, "@");  // so that it is still text after it has been edited
  worksheet_freeze_panes(sheet, 1, 0);
  // Excel would otherwise offer to turn the ids into numbers.
  require(worksheet_ignore_errors(sheet, LXW_IGNORE_NUMBER_STORED_AS_TEXT, "A1:XFD1048576"));

  std::vector<std::size_t> widths;
  for (lxw_row_t row = 0; row < table.size(); ++row) {
    const std::vector<Cell>& cells = table[row];
    if (cells.size() > LXW_COL_MAX) require(LXW_ERROR_WORKSHEET_INDEX_OUT_OF_RANGE);
    widths.resize(std::max(widths.size(), cells.size()), kNarrowestColumn);
    for (std::size_t column = 0; column < cells.size(); ++column) {
      const std::size_t width =
          write_cell(sheet, row, static_cast<lxw_col_t>(column), cells[column],
                     row == 0 ? heading : text, row == 0 ? heading : nullptr);
      widths[column] = std::clamp(width, widths[column], kWidestColumn);
    }
  }
  lxw_col_t column = 0;
  for (const std::size_t width : widths) {
    require(worksheet_set_column(sheet, column, column, static_cast<double>(width + 2), nullptr));
    ++column;
  }
}

}  // namespace

std::string to_xlsx(const Table& table, const std::string& sheet_name, const fs::path& scratch) {
  const TempFolder folder(scratch);
  std::string place = folder.path();
  const fs::path file = folder.path() / "table.xlsx";
  lxw_workbook_options options{.tmpdir = place.data()};
  std::unique_ptr<lxw_workbook, decltype(&lxw_workbook_free)> book(
      workbook_new_opt(file.c_str(), &options), lxw_workbook_free);
  if (!book) throw std::bad_alloc();
  fill(book.get(), table, sheet_name);
  require(workbook_close(book.release()));
  return std::string(Mapping(file).text());
}

}  // namespace gavel
