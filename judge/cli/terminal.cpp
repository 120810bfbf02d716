#include "judge/cli/terminal.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <boost/json/serialize.hpp>
#include <cstdio>
#include <cstdlib>

#include "judge/base/calendar.hpp"
#include "judge/model/text.hpp"

namespace gavel::cli {
namespace {

void write(std::FILE* stream, std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stream);
  std::fflush(stream);
}

// Chinese characters take two columns, and colour codes none.
std::size_t width_of(std::string cell) {
  for (std::size_t at = cell.find('\033'); at != std::string::npos; at = cell.find('\033')) {
    cell.erase(at, cell.find('m', at) + 1 - at);
  }
  std::wstring wide(cell.size(), L'\0');
  const std::size_t length = std::mbstowcs(wide.data(), cell.c_str(), wide.size());
  const int width = length <= wide.size() ? wcswidth(wide.data(), length) : -1;
  return width < 0 ? cell.size() : static_cast<std::size_t>(width);
}

}  // namespace

bool on_terminal() {
  const char* kind = std::getenv("TERM");
  return isatty(STDOUT_FILENO) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

std::string paint(std::string_view text, Colour colour) {
  const char* refused = std::getenv("NO_COLOR");
  if (!on_terminal() || (refused != nullptr && *refused != '\0')) return std::string(text);
  return fmt::format("\033[{}m{}\033[0m", static_cast<int>(colour), text);
}

std::string paint_verdict(std::string_view text, std::string_view code) {
  if (code == "AC") return paint(text, Colour::green);
  return paint(text, code == "CE" || code == "JE" || code.empty() ? Colour::yellow : Colour::red);
}

void show_status(std::string_view text) {
  if (on_terminal()) write(stdout, "\r\033[K" + paint(text, Colour::faint));
}

void print(std::string_view line) {
  write(stdout, fmt::format("{}{}\n", on_terminal() ? "\r\033[K" : "", line));
}

void print_indented(std::string_view text, std::size_t indent) {
  const std::string margin(indent, ' ');
  while (text.ends_with('\n')) text.remove_suffix(1);
  if (!text.empty()) print(margin + replaced(text, "\n", "\n" + margin));
}

void print_table(const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::size_t> widths(rows.at(0).size());
  for (const auto& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], width_of(row[column]));
    }
  }
  for (const auto& row : rows) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      line += row[column] + std::string(widths[column] + 2 - width_of(row[column]), ' ');
    }
    line.erase(line.find_last_not_of(' ') + 1);
    print(&row == rows.data() ? paint(line, Colour::bold) : line);
  }
}

void print_json(const boost::json::object& value) {
  write(stdout, boost::json::serialize(value) + "\n");
}

void warn(std::string_view message) {
  write(stderr, "warning: " + printable(message) + "\n");
}

void report_error(std::string_view message, bool also_as_json) {
  if (!also_as_json && on_terminal()) write(stdout, "\r\033[K");
  write(stderr, "gavel: " + printable(message) + "\n");
  if (also_as_json) print_json({{"error", printable(message)}});
}

std::string field(const boost::json::value& object, std::string_view key) {
  const boost::json::value* value = object.as_object().if_contains(key);
  if (value == nullptr) return "";
  if (value->is_string()) return printable(value->get_string());
  return value->is_double() ? fmt::format("{}", value->get_double())
                            : boost::json::serialize(*value);
}

std::string time_field(const boost::json::value& object, std::string_view key,
                       const std::string& zone) {
  return local_time(parse_time(field(object, key), "UTC"), zone, "%Y-%m-%d %H:%M%Ez");
}

}  // namespace gavel::cli
