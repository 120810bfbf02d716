#include <csv.h>
#include <fmt/core.h>

#include <algorithm>
#include <exception>
#include <utility>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/sheets/columns.hpp"
#include "judge/sheets/escapes.hpp"
#include "judge/sheets/readers.hpp"

namespace gavel::sheets {
namespace {

constexpr Bytes kSample = KiB(64);

class Parser {
 public:
  explicit Parser(char separator) {
    csv_init(&parser_, kStrict);
    csv_set_delim(&parser_, static_cast<unsigned char>(separator));
    csv_set_blk_size(&parser_, MiB(1).size());  // its buffer grows by this much at a time
    book.add_sheet("");
  }
  Parser(const Parser&) = delete;
  ~Parser() { csv_free(&parser_); }

  // False at a quoted cell that does not end properly, and so may have swallowed rows.
  bool parse(std::string_view text) {
    while (feed(text, kStrict), !text.empty()) {
      if (parser_.quoted != 0 || csv_error(&parser_) != CSV_EPARSE) return false;
      // A quotation mark within a bare cell is harmless: Robert "Bob" Smith.
      std::string_view mark = text.substr(0, 1);
      feed(mark, CSV_REPALL_NL);
      text.remove_prefix(1);
    }
    const bool ended = csv_fini(&parser_, on_field, on_row_end, this) == 0;
    if (failure_) std::rethrow_exception(failure_);
    return ended;
  }

  Workbook book;
  std::size_t row = 1;

 private:
  static constexpr unsigned char kStrict = CSV_REPALL_NL | CSV_STRICT | CSV_STRICT_FINI;

  // Leaves in `text` what follows an error.
  void feed(std::string_view& text, unsigned char options) {
    csv_set_opts(&parser_, options);
    text.remove_prefix(csv_parse(&parser_, text.data(), text.size(), on_field, on_row_end, this));
    if (failure_) std::rethrow_exception(failure_);
  }

  static void on_field(void* data, std::size_t size, void* context) {
    Parser& self = *static_cast<Parser*>(context);
    if (self.failure_) return;
    try {
      self.book.put(self.row, self.column_++, unguarded({static_cast<const char*>(data), size}));
    } catch (...) {
      self.failure_ = std::current_exception();  // it must not pass through C
    }
  }

  static void on_row_end(int letter, void* context) {
    Parser& self = *static_cast<Parser*>(context);
    const bool after_return = std::exchange(self.after_return_, letter == '\r');
    if (after_return && letter == '\n' && self.column_ == 0) return;
    self.book.set_fields(self.row++, std::exchange(self.column_, 0));
  }

  csv_parser parser_{};
  std::size_t column_ = 0;
  bool after_return_ = false;
  std::exception_ptr failure_;
};

// The one that gives the best heading, or else splits the most rows.
char separator_of(std::string_view text) {
  const auto merit = [&](char separator) {
    Parser trial(separator);
    trial.parse(text.substr(0, kSample.size()));
    const Sheet& sheet = trial.book.sheets().front();
    return std::pair(heading_merit(sheet), std::ranges::count_if(sheet.lines, [](const Line& line) {
                       return line.fields > 1;
                     }));
  };
  return std::ranges::max({',', ';', '\t'}, {}, merit);
}

// Removes a first line such as "sep=;", which Excel does not count as a row.
std::optional<char> take_declared_separator(std::string_view& text) {
  if (lowered(text.substr(0, 4)) != "sep=" || text.find_first_of("\r\n") != 5) return std::nullopt;
  const char separator = text[4];
  text.remove_prefix(text.substr(5).starts_with("\r\n") ? 7 : 6);
  return separator;
}

}  // namespace

Workbook read_csv(std::string_view utf8) {
  const std::optional<char> declared = take_declared_separator(utf8);
  Parser parser(declared ? *declared : separator_of(utf8));
  if (!parser.parse(utf8)) {
    throw Error(fmt::format(
        "row {} of the roster has a cell that starts with a quotation mark but does not end with "
        "one; add or remove the mark",
        parser.row));
  }
  return std::move(parser.book);
}

}  // namespace gavel::sheets
