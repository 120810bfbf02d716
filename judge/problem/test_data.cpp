#include "judge/problem/test_data.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

#include <ctime>

#include "judge/base/hash.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel {
namespace {

constexpr Bytes kWorthRemembering = KiB(256);
constexpr std::chrono::seconds kCoarsestClock{2};  // of file systems: FAT's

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

// Gives false if `clean` would change nothing, or must not.
bool needs_cleaning(const Stream& content, TestFile kind, const std::string& label) {
  bool untidy = false;
  char last = '\n';
  Bytes size;
  bool binary = false;
  content([&](std::string_view piece) {
    if (size == Bytes() && (piece.starts_with("\xFF\xFE") || piece.starts_with("\xFE\xFF"))) {
      throw Error(label + ": saved as UTF-16, which programs cannot read; save it as UTF-8");
    }
    untidy = untidy || piece.find('\r') != std::string_view::npos ||
             (size == Bytes() && without_byte_order_mark(piece).size() != piece.size());
    if (!piece.empty()) last = piece.back();
    size += bytes(piece.size());
    if (size > kLargestTestFile) {
      throw Error(label + ": larger than the limit of " + in_words(kLargestTestFile));
    }
    binary = binary || piece.find('\0') != std::string_view::npos;
  });
  return !binary && (untidy || (kind == TestFile::input && last != '\n'));
}

Blob put_cleaned(const FileStore& store, const Stream& content, TestFile kind) {
  return store.put([&](const Sink& take) { clean(content, kind, take); });
}

// Differs after any write, so that a large file need not be read again. Empty for a small one, and
// for one so new that a further write could get the same times.
std::string key_for(const Fd& file, TestFile kind) {
  struct stat status{};
  check(fstat(file.get(), &status), "fstat");
  if (Bytes{status.st_size} < kWorthRemembering ||
      std::time(nullptr) - std::max(status.st_ctime, status.st_mtime) <= kCoarsestClock.count()) {
    return "";
  }
  return hash_of(fmt::format("test file {} {} {} {} {}.{} {}.{}", static_cast<int>(kind),
                             status.st_dev, status.st_ino, status.st_size, status.st_mtime,
                             status.st_mtim.tv_nsec, status.st_ctime, status.st_ctim.tv_nsec));
}

}  // namespace

std::vector<Blob> recall_blobs(const FileStore& store, const std::string& key) {
  const std::vector<std::string> words = split(store.recall(key).value_or(""));
  std::vector<Blob> blobs;
  for (std::size_t index = 0; index + 1 < words.size(); index += 2) {
    blobs.push_back({words[index], Bytes{number_after(words[index + 1], "")}});
    if (!store.holds(blobs.back())) return {};
  }
  return blobs;
}

void remember_blobs(const FileStore& store, const std::string& key,
                    const std::vector<Blob>& blobs) {
  std::string note;
  for (const Blob& blob : blobs) note += fmt::format("{} {} ", blob.hash, blob.size.count);
  store.remember(key, note);
}

Blob put_test_file(const FileStore& store, const Stream& content, TestFile kind,
                   const std::string& label) {
  return needs_cleaning(content, kind, label) ? put_cleaned(store, content, kind)
                                              : store.put(content);
}

Blob put_test_file(const FileStore& store, const Tree& tree, const std::string& file,
                   TestFile kind) {
  const Fd content = tree.open(file);
  const std::string key = key_for(content, kind);
  if (!key.empty()) {
    if (const auto known = recall_blobs(store, key); !known.empty()) return known[0];
  }
  Blob blob = needs_cleaning(stream_of(content), kind, tree.label(file))
                  ? put_cleaned(store, stream_of(content), kind)
                  : store.put_file(tree.path_of(file));
  if (!key.empty() && key == key_for(tree.open(file), kind)) remember_blobs(store, key, {blob});
  return blob;
}

}  // namespace gavel
