#include "judge/grading/relay.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <tuple>

#include "judge/model/text.hpp"

namespace gavel {

void Transcript::add(std::string_view prefix, std::string_view said) {
  while (!said.empty() && !full()) {
    const bool open = !text_.empty() && text_.back() != '\n';
    if (open && speaker_ != prefix) text_ += '\n';
    if (!open || speaker_ != prefix) text_ += speaker_ = prefix;
    const std::size_t size = std::min(said.find('\n'), said.size() - 1) + 1;
    text_ += said.substr(0, size);
    said.remove_prefix(size);
  }
}

std::string Transcript::text() const {
  return excerpt(text_, kLongestTranscript.size());
}

std::pair<Fd, Fd> make_pipe() {
  std::array<int, 2> ends{};
  check(pipe2(ends.data(), O_CLOEXEC), "pipe");
  fchmod(ends[0], 0666);  // for /dev/stdin, which the sandbox's user opens anew
  return {Fd(ends[0]), Fd(ends[1])};
}

Relay::Relay(Fd& writer, Transcript& transcript, std::string prefix)
    : to_(std::move(writer)), transcript_(&transcript), prefix_(std::move(prefix)) {
  std::tie(from_, writer) = make_pipe();
  for (const Fd* end : {&from_, &to_}) check(fcntl(end->get(), F_SETFL, O_NONBLOCK), "fcntl");
}

pollfd Relay::event() const {
  return held_.empty() ? pollfd{from_.get(), POLLIN, 0} : pollfd{to_.get(), POLLOUT, 0};
}

bool Relay::take() {
  if (!from_) return false;
  std::array<char, 65536> buffer;
  const ssize_t size = read(from_.get(), buffer.data(), buffer.size());
  if (size < 0 && errno == EAGAIN) return false;
  held_.assign(buffer.data(), static_cast<std::size_t>(check(size, "read")));
  transcript_->add(prefix_, held_);
  if (size == 0) from_ = Fd();
  return true;
}

bool Relay::step() {
  if (held_.empty() && !take()) return false;
  if (!from_) {
    to_ = Fd();
    return true;
  }
  const ssize_t size = write(to_.get(), held_.data(), held_.size());
  if (size < 0 && errno == EAGAIN) return false;
  held_.erase(0, static_cast<std::size_t>(check(size, "write")));
  return true;
}

void Relay::finish() {
  while (take() && !transcript_->full()) {
  }
}

}  // namespace gavel
