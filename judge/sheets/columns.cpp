#include "judge/sheets/columns.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel::sheets {
namespace {

constexpr std::size_t kDeepestHeading = 50;  // in rows that are not empty
constexpr std::size_t kLongestHeading = 200;

// The headings of each role, as `key_of` leaves them. Where a sheet has several, the first wins:
// a plain "id" beside a student id or a user name tends to be some database's serial number.
constexpr std::string_view kId =
    " 学号 學號 学生学号 学籍号 学籍番号 学生番号 학번 studentid studentnumber studentno "
    "studentidnumber idnumber sisuserid username userid loginid login 用户名 账号 帳號 id ";
constexpr std::string_view kName =
    " 姓名 学生姓名 學生姓名 氏名 성명 이름 fullname studentname name realname 名字 student 学生 ";
constexpr std::string_view kGiven = " firstname givenname forename first 名 ";
constexpr std::string_view kFamily = " lastname familyname surname last 姓 ";
constexpr std::string_view kSection =
    " 班级 班級 班级名称 行政班 行政班级 班别 教学班 クラス 분반 section class classname group ";

// Lower case, without spaces, punctuation or a remark in brackets.
std::string key_of(std::string_view text) {
  if (text.size() > kLongestHeading) return "";
  text = text.substr(0, std::min(text.find('('), text.find("（")));
  std::string key;
  while (!text.empty()) {
    const std::size_t gap = text.starts_with("：") ? 3 : leading_space(text);
    if (gap == 0 && std::string_view("_-.:*#/").find(text[0]) == std::string_view::npos) {
      key += text[0];
    }
    text.remove_prefix(std::max<std::size_t>(gap, 1));
  }
  return lowered(key);
}

bool is_ascii(char letter) {
  return (letter & 0x80) == 0;
}

// Lower is better; npos if it is not one of `words`. A heading may be in two languages: 学号 ID.
std::size_t rank_of(const std::string& key, std::string_view words) {
  const auto rank = [&](const std::string& word) { return words.find(" " + word + " "); };
  const auto turn = std::ranges::adjacent_find(key, std::not_equal_to(), is_ascii);
  if (turn == key.end()) return rank(key);
  return std::max(rank({key.begin(), turn + 1}), rank({turn + 1, key.end()}));
}

// The columns with the best of these headings.
std::vector<std::size_t> headed(const Line& line, std::string_view words) {
  std::vector<std::size_t> columns;
  std::size_t best = words.size();
  for (std::size_t column = 0; column < line.cells.size(); ++column) {
    const std::size_t rank = rank_of(key_of(line.text(column)), words);
    if (rank < best) columns.clear();
    if (rank <= best) columns.push_back(column);
    best = std::min(best, rank);
  }
  return columns;
}

int merit_of(const Line& line) {
  const auto has = [&](std::string_view words) { return headed(line, words).empty() ? 0 : 1; };
  return has(kId) == 0 ? 0 : 1 + (has(kName) | has(kGiven) | has(kFamily)) + has(kSection);
}

const Line* heading_of(const Sheet& sheet) {
  const auto top = sheet.lines | std::views::take(kDeepestHeading);
  const auto best = std::ranges::max_element(top, {}, merit_of);
  return best != top.end() && merit_of(*best) > 0 ? &*best : nullptr;
}

std::optional<std::size_t> only_column(const Line& heading, std::string_view words) {
  const std::vector<std::size_t> columns = headed(heading, words);
  if (columns.empty()) return std::nullopt;
  if (columns.size() > 1) {
    throw Error(fmt::format(
        "row {} of the roster has the heading {} more than once; keep one such column, with one "
        "student in each row",
        heading.row, shown(heading.text(columns[0]))));
  }
  return columns[0];
}

Columns columns_under(const Line& heading) {
  Columns columns{.heading = &heading,
                  .id = *only_column(heading, kId),
                  .section = only_column(heading, kSection)};
  const auto whole = only_column(heading, kName);
  auto given = only_column(heading, kGiven);
  const auto family = only_column(heading, kFamily);
  if (whole && family && !given && key_of(heading.text(*whole)) == "name") {
    given = whole;  // Name, Surname
  } else if (whole) {
    columns.name = {*whole};
    return columns;
  }
  if (given) columns.name.push_back(*given);
  if (family) columns.name.push_back(*family);
  if (family && key_of(heading.text(*family)) == "姓") {
    std::ranges::reverse(columns.name);
    columns.between_names.clear();
  }
  return columns;
}

// Every row is a code with a digit, then words without one; and the codes do not just count rows.
bool is_plainly_ids_and_names(const Sheet& sheet) {
  const auto has_digit = [](std::string_view text) {
    return text.find_first_of("0123456789") != std::string_view::npos;
  };
  bool counts_rows = true;
  std::size_t count = 0;
  for (const Line& line : sheet.lines) {
    const std::string_view id = line.text(0);
    if (line.cells.size() != 2 || !has_digit(id) || !std::ranges::all_of(id, is_ascii) ||
        id.find(' ') != std::string_view::npos || has_digit(line.text(1)) ||
        line.text(1).find('@') != std::string_view::npos) {
      return false;
    }
    counts_rows = counts_rows && id == std::to_string(++count);
  }
  return !counts_rows;
}

}  // namespace

std::string shown(std::string_view text) {
  return '"' + replaced(replaced(printable(excerpt(text, 70)), "\n", "\\n"), "\t", "\\t") + '"';
}

int heading_merit(const Sheet& sheet) {
  const Line* heading = heading_of(sheet);
  return heading != nullptr ? merit_of(*heading) : 0;
}

Columns find_columns(const Sheet& sheet) {
  if (const Line* heading = heading_of(sheet)) return columns_under(*heading);
  if (is_plainly_ids_and_names(sheet)) return {.id = 0, .name = {1}};
  std::vector<std::string> first;
  for (const Value& cell : sheet.lines.front().cells | std::views::take(6)) {
    first.push_back(shown(cell.text));
  }
  throw Error(fmt::format(
      "the roster has no column headed id, student id, username or 学号 (it starts with {}); put a "
      "row with the headings id, name and section, each in its own cell, above the students",
      joined(first)));
}

std::vector<std::string> notes_on(const Columns& columns) {
  if (columns.heading == nullptr) {
    return {"there is no heading, so the first column is read as ids and the second as names"};
  }
  const auto title = [&](std::size_t column) { return shown(columns.heading->text(column)); };
  std::vector<std::string> names;
  std::ranges::transform(columns.name, std::back_inserter(names), title);
  std::vector<std::string> unused;
  for (std::size_t column = 0; column < columns.heading->cells.size(); ++column) {
    if (column != columns.id && column != columns.section &&
        std::ranges::count(columns.name, column) == 0 && !columns.heading->text(column).empty()) {
      unused.push_back(title(column));
    }
  }
  std::vector<std::string> notes{
      fmt::format("ids are from the column {}", title(columns.id)),
      names.empty() ? "there is no column of names"
                    : fmt::format("names are from the column {}", joined(names, " + "))};
  if (columns.section) {
    notes.push_back(fmt::format("sections are from the column {}", title(*columns.section)));
  }
  if (!unused.empty()) notes.push_back(fmt::format("columns not used: {}", joined(unused)));
  return notes;
}

}  // namespace gavel::sheets
