// FreeXL trusts lengths and offsets in the file, so a damaged one can crash it or fill the memory.
// It therefore runs in a child process under limits, which hands back the cells in a file.

#include <fmt/core.h>
#include <freexl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstring>
#include <fstream>

#include "judge/base/files.hpp"
#include "judge/model/error.hpp"
#include "judge/sheets/readers.hpp"

namespace gavel::sheets {
namespace {

constexpr unsigned kMostSeconds = 10;
constexpr Bytes kMostMemory = MiB(512);

// Followed by its text. Row 0 starts a sheet, and the text is its name.
struct Record {
  std::size_t row = 0;
  std::size_t column = 0;
  std::size_t size = 0;
  Kind kind = Kind::text;
};

void add(std::string& records, Record record, std::string_view text) {
  record.size = text.size();
  records.append(reinterpret_cast<const char*>(&record), sizeof record).append(text);
}

void require(bool condition) {
  if (condition) return;
  throw Error(
      "the roster is an old Office file that Gavel cannot read; open it in a spreadsheet and save "
      "it as .xlsx or \"CSV UTF-8\", without a password");
}

Value value_of(const FreeXL_CellValue& cell) {
  switch (cell.type) {
    case FREEXL_CELL_NULL:
      return {};
    case FREEXL_CELL_INT:
      return {number_text(cell.value.int_value), Kind::bare_number};
    case FREEXL_CELL_DOUBLE:
      return {number_text(cell.value.double_value), Kind::bare_number};
    case FREEXL_CELL_TEXT:
    case FREEXL_CELL_SST_TEXT:
      return {cell.value.text_value != nullptr ? cell.value.text_value : ""};
    default:
      return {cell.value.text_value, Kind::date};
  }
}

std::string records_in(const std::string& path) {
  const void* book = nullptr;  // freed when the process ends
  unsigned sheets = 0;
  unsigned password = 0;
  require(freexl_open(path.c_str(), &book) == FREEXL_OK &&
          freexl_get_info(book, FREEXL_BIFF_SHEET_COUNT, &sheets) == FREEXL_OK &&
          freexl_get_info(book, FREEXL_BIFF_PASSWORD, &password) == FREEXL_OK &&
          password != FREEXL_BIFF_OBFUSCATED && sheets > 0);
  std::string records;
  for (unsigned sheet = 0; sheet < sheets; ++sheet) {
    const auto index = static_cast<unsigned short>(sheet);
    const char* name = nullptr;
    unsigned rows = 0;
    unsigned short columns = 0;
    require(freexl_get_worksheet_name(book, index, &name) == FREEXL_OK &&
            freexl_select_active_worksheet(book, index) == FREEXL_OK &&
            freexl_worksheet_dimensions(book, &rows, &columns) == FREEXL_OK);
    add(records, {}, name != nullptr ? name : "");
    for (unsigned row = 0; row < rows; ++row) {
      for (unsigned short column = 0; column < columns; ++column) {
        FreeXL_CellValue cell{};
        if (freexl_get_cell_value(book, row, column, &cell) != FREEXL_OK) continue;
        const Value value = value_of(cell);
        if (value.text.empty()) continue;
        add(records, {.row = row + 1, .column = column, .kind = value.kind}, value.text);
      }
    }
  }
  return records;
}

[[noreturn]] void run_child(const Fd& input, const Fd& output) {
  try {
    alarm(kMostSeconds);
    close(STDERR_FILENO);  // the C library's last words are of no use to anyone
    rlim_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages;
    const rlim_t most = pages * static_cast<rlim_t>(getpagesize()) + kMostMemory.size();
    const rlimit memory{most, most};
    const rlimit none{0, 0};
    setrlimit(RLIMIT_AS, &memory);
    setrlimit(RLIMIT_CORE, &none);
    write_all(output.get(), records_in(fmt::format("/proc/self/fd/{}", input.get())), "cells");
    _exit(0);
  } catch (...) {
    _exit(1);
  }
}

}  // namespace

Workbook read_xls(std::string_view content) {
  const Fd input = memory_file();
  const Fd output = memory_file();
  write_all(input.get(), content, "roster");
  const pid_t child = check(fork(), "fork");
  if (child == 0) run_child(input, output);
  int status = -1;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  require(status == 0);

  Workbook book;
  const Mapping records(output);
  for (std::string_view rest = records.text(); rest.size() >= sizeof(Record);) {
    Record record;
    std::memcpy(&record, rest.data(), sizeof record);
    const std::string_view text = rest.substr(sizeof record, record.size);
    rest.remove_prefix(sizeof record + text.size());
    if (record.row == 0) {
      book.add_sheet(text);
    } else {
      require(!book.sheets().empty());
      book.put(record.row, record.column, text, record.kind);
    }
  }
  return book;
}

}  // namespace gavel::sheets
