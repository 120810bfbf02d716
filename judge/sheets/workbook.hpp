#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sandbox/common/units.hpp"

// What the reader of each format makes of a file.
namespace gavel::sheets {

inline constexpr std::size_t kMostColumns = 256;  // further ones are not read
inline constexpr std::size_t kMostSheets = 100;
inline constexpr std::size_t kMostCells = 2'000'000;
inline constexpr Bytes kLargestContent = MiB(64);

enum class Kind : char {
  text,
  date,         // or a time; its text is not what the spreadsheet shows
  bare_number,  // its format is unknown, and may have shown leading zeros
};

struct Value {
  std::string text;  // without surrounding spaces
  Kind kind = Kind::text;
};

struct Line {
  std::size_t row = 0;       // from 1
  std::vector<Value> cells;  // up to the last that is not empty
  std::size_t fields = 0;    // in CSV only: how many were written, empty ones too

  std::string_view text(std::size_t column) const;  // empty past the end
};

struct Sheet {
  std::string name;
  std::vector<Line> lines;  // those that are not empty
};

// Collects cells, and throws an Error past the limits above.
class Workbook {
 public:
  void add_sheet(std::string_view name);
  // Into the newest sheet, one row after another. Columns count from 0.
  void put(std::size_t row, std::size_t column, std::string_view text, Kind kind = Kind::text);
  void set_fields(std::size_t row, std::size_t count);

  const std::vector<Sheet>& sheets() const { return sheets_; }

 private:
  std::vector<Sheet> sheets_;
  std::size_t cells_ = 0;
  Bytes content_;
};

[[noreturn]] void refuse_as_too_large();

// The size of the space or invisible mark that starts the text, or 0.
std::size_t leading_space(std::string_view text);
// A number as it was typed. Past 15 digits a spreadsheet has lost some, and it is written 1.2E+17.
std::string number_text(double number);

}  // namespace gavel::sheets
