#pragma once

#include <string>
#include <string_view>

#include "judge/sheets/workbook.hpp"

namespace gavel::sheets {

// As much of a cell's number format as decides what an id or a section looks like: 0000 and
// "S"00-000 are applied, and dates are recognised. Any other shows the number as it was typed.
class NumberFormat {
 public:
  NumberFormat() = default;
  explicit NumberFormat(std::string_view code);
  static NumberFormat built_in(unsigned id);

  Value show(double number) const;

 private:
  std::string pattern_;  // literal text, with a zero byte for each digit; or empty
  bool date_ = false;
};

}  // namespace gavel::sheets
