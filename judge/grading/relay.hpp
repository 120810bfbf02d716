// Listening in on a conversation.
#pragma once

#include <poll.h>

#include <string>
#include <string_view>
#include <utility>

#include "sandbox/common/posix.hpp"

namespace gavel {

inline constexpr Bytes kLongestTranscript = KiB(64);

// The start of what several parties say, with its speaker's prefix on each line.
class Transcript {
 public:
  // Ends a line that another speaker has left open.
  void add(std::string_view prefix, std::string_view said);
  bool full() const { return text_.size() > kLongestTranscript.size(); }
  // With "..." if it is cut.
  std::string text() const;

 private:
  std::string text_;
  std::string speaker_;
};

// The reading and the writing end of a pipe that sandboxed programs can use.
std::pair<Fd, Fd> make_pipe();

// Passes on what one party writes, and notes it. It never blocks, so the thread that watches the
// parties can drive it, and knows when they are only waiting for it.
class Relay {
 public:
  // One that does nothing.
  Relay() = default;
  // Replaces `writer`, a pipe's end that nobody shares yet, with one that leads there through this.
  // The caller keeps that pipe's reading end open until it has read to the end.
  Relay(Fd& writer, Transcript& transcript, std::string prefix);

  // What to wait for before the next step.
  pollfd event() const;
  // Says whether anything was passed on, be it only the end.
  bool step();
  // Notes what is left, once the party has ended.
  void finish();

 private:
  // Into `held_`. Says whether there was anything.
  bool take();

  Fd from_;
  Fd to_;
  std::string held_;
  Transcript* transcript_ = nullptr;
  std::string prefix_;
};

}  // namespace gavel
