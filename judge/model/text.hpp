#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sandbox/common/units.hpp"

namespace gavel {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

// Valid UTF-8 that is safe on a terminal: other bytes and control characters become \xNN.
// Line feeds and tabs stay.
std::string printable(std::string_view raw);
bool is_utf8(std::string_view raw);
// At most `limit` bytes, not ending inside a character, with "..." if anything was cut.
std::string excerpt(std::string_view text, std::size_t limit);

std::string lowered(std::string_view text);  // ASCII only
std::string_view trimmed(std::string_view text);
std::string_view without_byte_order_mark(std::string_view text);
// Leaves out empty pieces.
std::vector<std::string> split(std::string_view text, std::string_view separators = " \t\r\n");
std::string replaced(std::string_view text, std::string_view from, std::string_view to);
std::string joined(const std::vector<std::string>& items, std::string_view separator = ", ");

// The position of `word`. Throws an Error that calls it a `kind` and lists the choices.
std::size_t choice_among(std::span<const std::string_view> choices, std::string_view word,
                         std::string_view kind);
// For a name, a title or a reason: trimmed. Throws an Error that calls it `what` unless it is one
// line of at most `longest` bytes.
std::string checked_line(std::string_view text, std::string_view what, std::size_t longest = 200);
// A file's bytes for a reader: printable, without a byte-order mark or carriage returns.
std::string readable(std::string_view raw);

std::string in_words(Bytes size);
std::string in_words(Duration time);

}  // namespace gavel
