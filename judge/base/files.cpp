#include "judge/base/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel {

std::string read_file(const fs::path& path, Bytes limit, std::string label) {
  if (label.empty()) label = path;
  try {
    const Fd file = open_at(AT_FDCWD, path, O_RDONLY);
    std::string text;
    std::array<char, 16384> buffer;
    while (const ssize_t size = check(read(file.get(), buffer.data(), buffer.size()), "read")) {
      text.append(buffer.data(), static_cast<std::size_t>(size));
      if (bytes(text.size()) > limit) {
        throw Error(fmt::format("{} is larger than the limit of {}", label, in_words(limit)),
                    Error::Kind::too_large);
      }
    }
    return text;
  } catch (const std::system_error& error) {
    throw Error(fmt::format("cannot read {}: {}", label, error.code().message()));
  }
}

namespace {

// The piece that starts at `offset`, which is short only at the end of the file.
std::string_view read_piece(const Fd& file, off_t offset, std::array<char, 65536>& buffer) {
  const ssize_t size = check(pread(file.get(), buffer.data(), buffer.size(), offset), "read");
  return {buffer.data(), static_cast<std::size_t>(size)};
}

}  // namespace

Stream stream_of(const Fd& file) {
  return [&file](const Sink& take) {
    std::array<char, 65536> buffer;
    for (off_t offset = 0;;) {
      const std::string_view piece = read_piece(file, offset, buffer);
      if (piece.empty()) return;
      take(piece);
      offset += std::ssize(piece);
    }
  };
}

Stream stream_of(std::string_view text) {
  return [text](const Sink& take) { take(text); };
}

Bytes size_of(const Fd& file) {
  struct stat status{};
  check(fstat(file.get(), &status), "fstat");
  return {status.st_size};
}

Bytes size_on_disk(const fs::path& path) {
  struct stat status{};
  if (lstat(path.c_str(), &status) != 0) return {};
  Bytes size{status.st_blocks * S_BLKSIZE};
  if (!S_ISDIR(status.st_mode)) return size;
  for (const std::string& name : list_at(AT_FDCWD, path)) size += size_on_disk(path / name);
  return size;
}

bool same_content(const Fd& one, const Fd& other) {
  if (size_of(one) != size_of(other)) return false;
  std::array<char, 65536> left;
  std::array<char, 65536> right;
  for (off_t offset = 0;; offset += std::ssize(left)) {
    const std::string_view piece = read_piece(one, offset, left);
    if (piece != read_piece(other, offset, right)) return false;
    if (piece.empty()) return true;
  }
}

void write_file(const fs::path& path, const Stream& content, unsigned mode) {
  const Fd file = open_at(AT_FDCWD, path, O_WRONLY | O_CREAT | O_TRUNC, mode);
  check(fchmod(file.get(), mode), path.native());
  content([&](std::string_view piece) { write_all(file.get(), piece, path.native()); });
}

void write_file(const fs::path& path, std::string_view content, unsigned mode) {
  write_file(path, stream_of(content), mode);
}

void make_folder(const fs::path& path, unsigned mode) {
  if (mkdir(path.c_str(), mode) != 0 && errno == EEXIST) return;
  if (!fs::exists(path)) {
    make_folder(fs::absolute(path / "").parent_path().parent_path());
    check(mkdir(path.c_str(), mode) == 0 || errno == EEXIST ? 0 : -1,
          "cannot create " + path.native());
  }
  check(chmod(path.c_str(), mode), path.native());
}

Fd memory_file() {
  return Fd(check(memfd_create("output", MFD_CLOEXEC), "memfd_create"));
}

void allow_many_files() {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
}

Mapping::Mapping(const Fd& file) {
  const std::size_t size = size_of(file).size();
  if (size == 0) return;
  const void* start = mmap(nullptr, size, PROT_READ, MAP_SHARED, file.get(), 0);
  check(start == MAP_FAILED ? -1 : 0, "mmap");
  text_ = {static_cast<const char*>(start), size};
}

Mapping::Mapping(const fs::path& path) : Mapping(open_at(AT_FDCWD, path, O_RDONLY)) {}

Mapping::~Mapping() {
  if (!text_.empty()) munmap(const_cast<char*>(text_.data()), text_.size());
}

TempFolder::TempFolder(const fs::path& parent) {
  std::string name = parent / "gavel-XXXXXX";
  check(mkdtemp(name.data()) == nullptr ? -1 : 0, "cannot create a folder in " + parent.native());
  path_ = name;
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace gavel
