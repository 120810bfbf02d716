#include "judge/base/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>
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

void write_file(const fs::path& path, std::string_view content, unsigned mode) {
  const Fd file = open_at(AT_FDCWD, path, O_WRONLY | O_CREAT | O_TRUNC, mode);
  check(fchmod(file.get(), mode), path.native());
  write_all(file.get(), content, path.native());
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

Mapping::Mapping(const Fd& file) {
  struct stat status{};
  check(fstat(file.get(), &status), "fstat");
  if (status.st_size == 0) return;
  const auto size = static_cast<std::size_t>(status.st_size);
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
