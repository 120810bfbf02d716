#include "judge/problem/test_data.hpp"

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel {

Blob put_test_file(const FileStore& store, std::string_view content, TestFile kind,
                   const std::string& label) {
  if (bytes(content.size()) > kLargestTestFile) {
    throw Error(label + ": larger than the limit of " + in_words(kLargestTestFile));
  }
  if (content.starts_with("\xFF\xFE") || content.starts_with("\xFE\xFF")) {
    throw Error(label + ": saved as UTF-16, which programs cannot read; save it as UTF-8");
  }
  if (content.find('\0') != std::string_view::npos) return store.put(content);

  content = without_byte_order_mark(content);
  const bool unended = kind == TestFile::input && !content.empty() && !content.ends_with('\n');
  if (!unended && content.find('\r') == std::string_view::npos) return store.put(content);

  std::string clean;
  clean.reserve(content.size() + 1);
  while (!content.empty()) {
    const std::size_t end = std::min(content.find('\r'), content.size());
    clean += content.substr(0, end);
    // Carriage returns before a line feed go. On their own they are line ends, as on old Macs.
    const std::size_t next = std::min(content.find_first_not_of('\r', end), content.size());
    if (!content.substr(next).starts_with('\n')) clean.append(next - end, '\n');
    content.remove_prefix(next);
  }
  if (unended && !clean.ends_with('\n')) clean += '\n';
  return store.put(clean);
}

}  // namespace gavel
