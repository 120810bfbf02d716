#pragma once

#include <cerrno>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "sandbox/common/units.hpp"

namespace gavel {

// Passes on a system call's result, or throws errno with `what` in front.
template <class Result>
Result check(Result result, std::string_view what) {
  if (result < 0) {
    const int error = errno;
    throw std::system_error(error, std::generic_category(), std::string(what));
  }
  return result;
}

// Owns a file descriptor.
class Fd {
 public:
  Fd() = default;
  explicit Fd(int fd) : fd_(fd) {}
  Fd(Fd&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
  Fd& operator=(Fd other) noexcept {
    std::swap(fd_, other.fd_);
    return *this;
  }
  ~Fd();

  int get() const { return fd_; }
  explicit operator bool() const { return fd_ >= 0; }

 private:
  int fd_ = -1;
};

// `folder` is a descriptor or AT_FDCWD. Descriptors close on exec.
Fd open_at(int folder, const std::string& path, int flags, unsigned mode = 0);
std::string read_all(int fd);
void write_all(int fd, std::string_view text, std::string_view what);

// For the kernel's own small files, which may vanish at any moment.
std::optional<std::string> try_read_at(int folder, const std::string& path);
void write_at(int folder, const std::string& path, std::string_view text);
std::vector<std::string> list_at(int folder, const std::string& path);

// Memory and swap. The kernel refuses one allocation that is larger.
Bytes machine_memory();

// As exec takes them. They point into `strings`.
std::vector<char*> c_strings(const std::vector<std::string>& strings);

// The number that follows `key` at the start of a line, or 0.
std::int64_t number_after(std::string_view text, std::string_view key);

}  // namespace gavel
