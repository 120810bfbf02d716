#include "sandbox/common/posix.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/sysinfo.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace gavel {

Fd::~Fd() {
  if (fd_ >= 0) close(fd_);
}

Fd open_at(int folder, const std::string& path, int flags, unsigned mode) {
  return Fd(check(openat(folder, path.c_str(), flags | O_CLOEXEC, mode), path));
}

namespace {

bool append_all(int fd, std::string& text) {
  std::array<char, 8192> buffer;
  for (;;) {
    const ssize_t size = TEMP_FAILURE_RETRY(read(fd, buffer.data(), buffer.size()));
    if (size <= 0) return size == 0;
    text.append(buffer.data(), static_cast<std::size_t>(size));
  }
}

}  // namespace

std::string read_all(int fd) {
  std::string text;
  check(append_all(fd, text) ? 0 : -1, "read");
  return text;
}

void write_all(int fd, std::string_view text, std::string_view what) {
  while (!text.empty()) {
    const ssize_t size = check(TEMP_FAILURE_RETRY(write(fd, text.data(), text.size())), what);
    text.remove_prefix(static_cast<std::size_t>(size));
  }
}

std::optional<std::string> try_read_at(int folder, const std::string& path) {
  const Fd file(openat(folder, path.c_str(), O_RDONLY | O_CLOEXEC));
  std::string text;
  if (!file || !append_all(file.get(), text)) return std::nullopt;
  return text;
}

void write_at(int folder, const std::string& path, std::string_view text) {
  write_all(open_at(folder, path, O_WRONLY).get(), text, path);
}

std::vector<std::string> list_at(int folder, const std::string& path) {
  std::vector<std::string> names;
  DIR* listing = fdopendir(openat(folder, path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (listing == nullptr) return names;
  while (const dirent* entry = readdir(listing)) {
    const std::string_view name = entry->d_name;
    if (name != "." && name != "..") names.emplace_back(name);
  }
  closedir(listing);
  return names;
}

Bytes machine_memory() {
  struct sysinfo machine{};
  check(sysinfo(&machine), "sysinfo");
  return bytes((machine.totalram + machine.totalswap) * machine.mem_unit);
}

std::vector<char*> c_strings(const std::vector<std::string>& strings) {
  std::vector<char*> result;
  result.reserve(strings.size() + 1);
  for (const std::string& string : strings) result.push_back(const_cast<char*>(string.c_str()));
  result.push_back(nullptr);
  return result;
}

std::int64_t number_after(std::string_view text, std::string_view key) {
  while (!text.starts_with(key)) {
    const std::size_t end = text.find('\n');
    if (end == std::string_view::npos) return 0;
    text.remove_prefix(end + 1);
  }
  text.remove_prefix(std::min(text.find_first_not_of(" \t", key.size()), text.size()));
  std::int64_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

}  // namespace gavel
