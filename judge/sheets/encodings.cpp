#include <fmt/core.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/sheets/readers.hpp"
#include "judge/sheets/roster.hpp"

namespace gavel {
namespace {

struct Encoding {
  std::string_view name;
  const char* for_iconv;
};

// Windows writes supersets of Shift JIS and EUC-KR, and names use the extra characters.
constexpr auto kEncodings = std::to_array<Encoding>({{"gb18030", "GB18030"},
                                                     {"big5", "BIG5"},
                                                     {"utf-16", "UTF-16"},
                                                     {"windows-1252", "CP1252"},
                                                     {"shift_jis", "CP932"},
                                                     {"euc-kr", "CP949"}});

Encoding encoding_named(const std::string& name) {
  if (name.empty() || lowered(name) == "utf-8") return {"UTF-8", "UTF-8"};
  const auto* found = std::ranges::find(kEncodings, lowered(name), &Encoding::name);
  if (found == kEncodings.end()) {
    throw Error(fmt::format("the encoding \"{}\" is not known; choose one of: {}",
                            printable(excerpt(name, 40)), joined(roster_encodings())));
  }
  return *found;
}

std::size_t last_line(std::string_view text) {
  const std::string plain = replaced(text, "\r\n", "\n");
  return 1 + static_cast<std::size_t>(std::ranges::count(plain, '\n') +
                                      std::ranges::count(plain, '\r'));
}

}  // namespace

std::vector<std::string> roster_encodings() {
  std::vector<std::string> names;
  names.reserve(kEncodings.size());
  for (const Encoding& encoding : kEncodings) names.emplace_back(encoding.name);
  return names;
}

std::string sheets::decoded(std::string_view content, const std::string& encoding) {
  const Encoding from = encoding_named(encoding);
  std::string text(3 * content.size(), '\0');  // no byte becomes more than three
  iconv_t converter = iconv_open("UTF-8", from.for_iconv);
  check(reinterpret_cast<std::intptr_t>(converter) == -1 ? -1 : 0, "iconv_open");
  char* in = const_cast<char*>(content.data());
  char* out = text.data();
  std::size_t unread = content.size();
  std::size_t room = text.size();
  iconv(converter, &in, &unread, &out, &room);
  iconv_close(converter);
  text.resize(text.size() - room);

  // No text holds a zero byte, but UTF-16 is full of them.
  const std::size_t zero = text.find('\0');
  if (unread > 0 || zero != std::string::npos) {
    throw Error(fmt::format(
        "line {} of the roster is not {} text; save the file as .xlsx or \"CSV UTF-8\", or choose "
        "the encoding that it is in: {}",
        last_line(std::string_view(text).substr(0, zero)), from.name, joined(roster_encodings())));
  }
  return std::string(without_byte_order_mark(text));
}

}  // namespace gavel
