// Standard output: coloured on a terminal, plain in a pipe.
#pragma once

#include <boost/json/value.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace gavel::cli {

enum class Colour { red = 31, green = 32, yellow = 33, faint = 2, bold = 1 };

bool on_terminal();
std::string paint(std::string_view text, Colour colour);
// Green for AC, and so on.
std::string paint_verdict(std::string_view text, std::string_view code);

void print(std::string_view line);
void print_indented(std::string_view text, std::size_t indent);
// Columns as wide as their widest cell. The first row is the heading.
void print_table(const std::vector<std::vector<std::string>>& rows);
void print_json(const boost::json::object& value);
// Shown on a terminal until the next line is printed.
void show_status(std::string_view text);

// These write to standard error.
void warn(std::string_view message);
void report_error(std::string_view message, bool also_as_json);

// A field as it is to be shown; empty if it is missing.
std::string field(const boost::json::value& object, std::string_view key);
// A time, as the clocks in `zone` show it.
std::string time_field(const boost::json::value& object, std::string_view key,
                       const std::string& zone);

}  // namespace gavel::cli
