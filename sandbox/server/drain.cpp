#include "sandbox/server/drain.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>

namespace gavel::sandbox {
namespace {

constexpr Bytes kCapacity = KiB(512);

std::size_t waiting_in(int pipe) {
  int size = 0;
  check(ioctl(pipe, FIONREAD, &size), "measure a pipe");
  return static_cast<std::size_t>(size);
}

}  // namespace

Drain::Drain() {
  std::array<int, 2> ends{};
  check(pipe2(ends.data(), O_CLOEXEC), "pipe");
  reader_ = Fd(ends[0]);
  writer_ = Fd(ends[1]);
  // A program can open the pipe again through /proc and take back what init is about to read.
  check(fcntl(reader(), F_SETFL, O_NONBLOCK), "fcntl");
  // Refused once the user's quota is spent; the default size is only slower.
  fcntl(reader(), F_SETPIPE_SZ, static_cast<int>(kCapacity.count));
  capacity_ = {check(fcntl(reader(), F_GETPIPE_SZ), "fcntl")};
}

bool Drain::move_to_file(int file, Bytes limit) {
  const Bytes before = total_;
  std::size_t left = std::min(waiting_in(reader()), (limit + Bytes{1} - total_).size());
  while (left > 0) {
    loff_t offset = total_.count;
    const ssize_t size = splice(reader(), nullptr, file, &offset, left, SPLICE_F_NONBLOCK);
    if (size < 0 && errno == EAGAIN) break;
    total_ += Bytes{check(size, "save the output")};
    left -= static_cast<std::size_t>(size);
  }
  return total_ > before;
}

bool Drain::keep_start(std::string& start, Bytes limit) {
  const Bytes before = total_;
  const Bytes end = total_ + bytes(waiting_in(reader()));
  std::array<char, 16384> buffer;
  while (total_ < end) {
    const ssize_t size = read(reader(), buffer.data(), buffer.size());
    if (size <= 0) break;
    total_ += Bytes{size};
    start.append(buffer.data(),
                 std::min(static_cast<std::size_t>(size), limit.size() - start.size()));
  }
  return total_ > before;
}

}  // namespace gavel::sandbox
