// Input: the entries of a tar file, one a line: `f NAME`, `d NAME`, `s NAME TARGET` for a symbolic
// link and `h NAME TARGET` for a hard one. Nothing outside may be written or become readable.

#include <archive.h>
#include <archive_entry.h>

#include "judge/model/text.hpp"
#include "judge/problem/tree.hpp"
#include "tests/fuzz/fuzz.hpp"
#include "tests/support/site.hpp"

namespace gavel::testing {
namespace {

constexpr std::size_t kMostEntries = 8;

void write_tar(const fs::path& file, const std::vector<std::string>& lines) {
  const std::shared_ptr<archive> tar(archive_write_new(), archive_write_free);
  archive_write_set_format_gnutar(tar.get());
  insist(archive_write_open_filename(tar.get(), file.c_str()) == ARCHIVE_OK);
  for (const std::string& line : lines) {
    const std::vector<std::string> words = split(line);
    if (words.size() < 2) continue;
    const std::shared_ptr<archive_entry> entry(archive_entry_new(), archive_entry_free);
    const char kind = words[0][0];
    archive_entry_set_pathname(entry.get(), words[1].c_str());
    archive_entry_set_filetype(entry.get(), kind == 'd'   ? AE_IFDIR
                                            : kind == 's' ? AE_IFLNK
                                                          : AE_IFREG);
    archive_entry_set_size(entry.get(), 0);
    if (kind == 's') archive_entry_set_symlink(entry.get(), words.back().c_str());
    if (kind == 'h') archive_entry_set_hardlink(entry.get(), words.back().c_str());
    archive_write_header(tar.get(), entry.get());
  }
}

}  // namespace

void fuzz(std::string_view input) {
  const std::vector<std::string> lines = split(input, "\n");
  // So that even a finding stays within the test's own folder.
  for (const std::string& word : split(input)) {
    if (word.starts_with('/') || split(replaced(word, "..", " .. ")).size() > 7) return;
  }
  if (lines.size() > kMostEntries) return;
  const TempFolder folder(shared().folder.path());
  const fs::path scratch = folder.path() / "1/2/3/4/5/6/7/8";
  fs::create_directories(scratch);
  write_file(scratch / "secret", "secret");
  write_tar(folder.path() / "a.tar", lines);
  try {
    const Tree tree(folder.path() / "a.tar", scratch, "a.tar");
    for (const std::string& file : tree.everything()) {
      insist(tree.is_broken_link(file) || tree.read(file, KiB(1)).empty());
    }
  } catch (const Error& error) {
    insist(*error.what() != '\0');
  }
  insist(std::distance(fs::recursive_directory_iterator(folder.path()), {}) == 10);
  insist(read_file(scratch / "secret", KiB(1)) == "secret");
}

}  // namespace gavel::testing
