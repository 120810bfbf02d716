#pragma once

#include <string>
#include <string_view>

#include "judge/sheets/workbook.hpp"

// Each takes a file's content, and throws an Error if it cannot be read.
namespace gavel::sheets {

// As UTF-8, without a byte-order mark. `encoding` is empty or one of roster_encodings().
std::string decoded(std::string_view content, const std::string& encoding);

Workbook read_csv(std::string_view utf8);
Workbook read_xlsx(std::string_view content);
Workbook read_xls(std::string_view content);

}  // namespace gavel::sheets
