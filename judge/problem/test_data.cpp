#include "judge/problem/test_data.hpp"

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel {
namespace {

// Carriage returns before a line feed go. On their own they are line ends, as on old Macs.
void clean(const Stream& content, TestFile kind, const Sink& take) {
  bool first = true;
  char last = '\n';
  std::size_t returns = 0;
  std::string cleaned;
  content([&](std::string_view piece) {
    if (std::exchange(first, false)) piece = without_byte_order_mark(piece);
    if (returns > 0 || piece.find('\r') != std::string_view::npos) {
      cleaned.clear();
      for (const char letter : piece) {
        if (letter != '\r' && letter != '\n') cleaned.append(returns, '\n');
        if (letter != '\r') cleaned += letter;
        returns = letter == '\r' ? returns + 1 : 0;
      }
      piece = cleaned;
    }
    if (!piece.empty()) last = piece.back();
    take(piece);
  });
  take(std::string(returns == 0 && kind == TestFile::input && last != '\n' ? 1 : returns, '\n'));
}

}  // namespace

Blob put_test_file(const FileStore& store, const Stream& content, TestFile kind,
                   const std::string& label) {
  Bytes size;
  bool binary = false;
  content([&](std::string_view piece) {
    if (size == Bytes() && (piece.starts_with("\xFF\xFE") || piece.starts_with("\xFE\xFF"))) {
      throw Error(label + ": saved as UTF-16, which programs cannot read; save it as UTF-8");
    }
    size += bytes(piece.size());
    if (size > kLargestTestFile) {
      throw Error(label + ": larger than the limit of " + in_words(kLargestTestFile));
    }
    binary = binary || piece.find('\0') != std::string_view::npos;
  });
  return store.put(binary ? content : [&](const Sink& take) { clean(content, kind, take); });
}

}  // namespace gavel
