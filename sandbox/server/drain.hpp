#pragma once

#include <string>

#include "sandbox/common/posix.hpp"
#include "sandbox/common/units.hpp"

namespace gavel::sandbox {

// A pipe that a program writes to and init empties. Through a pipe, output is counted exactly, is
// not charged to the program's memory, and leaves the program no hold on the file behind it.
class Drain {
 public:
  Drain();

  int writer() const { return writer_.get(); }
  int reader() const { return reader_.get(); }
  Bytes total() const { return total_; }
  // Init shares the program's processor, so waking for each line that it flushes would cost the
  // program a context switch each time. This is how long the pipe takes to fill at 1 GB/s.
  std::chrono::nanoseconds rest() const { return std::chrono::nanoseconds(capacity_.count); }

  // Each takes what the pipe holds now, and says whether there was anything.
  // This one stops a byte past `limit`.
  bool move_to_file(int file, Bytes limit);
  // This one throws away what comes after the first `limit` bytes.
  bool keep_start(std::string& start, Bytes limit);

 private:
  Fd reader_;
  Fd writer_;
  Bytes capacity_;
  Bytes total_;
};

}  // namespace gavel::sandbox
