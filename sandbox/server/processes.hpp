#pragma once

#include <map>
#include <string>
#include <vector>

#include "sandbox/common/units.hpp"

namespace gavel::sandbox {

// What /proc shows at one moment of all processes but init.
struct Snapshot {
  bool runnable = false;           // one of them runs or waits for a processor
  bool newcomer_runnable = false;  // so does one that the last look did not find
  int threads = 0;
  Bytes stack;                        // the largest
  Bytes mapped_files;                 // the largest
  Bytes anonymous;                    // pages shared since a fork count for each process
  Bytes shared;                       // likewise
  std::vector<std::string> spaces;    // a /proc folder for each address space
  std::vector<std::string> sleepers;  // one for each thread, if none is runnable
};

class Processes {
 public:
  Snapshot look();

  // The greater of two counts: that of the living and of those they waited for; and that of every
  // process ever seen, plus `of_newcomers` for the time before each was first seen. The kernel
  // forgets the time of a child that nobody waits for.
  Duration cpu(Duration of_newcomers) const;

 private:
  std::map<std::string, long> ticks_by_process_;
  long ticks_of_living_ = 0;
};

// Whether a thread sleeps in a call that reads, writes or polls descriptors, rather than on a
// timer.
bool waits_on_descriptor(const Snapshot& snapshot);

// Counts each page once, however many processes share it. Walks page tables, so it is slow.
void count_shared_pages_once(Snapshot& snapshot);

}  // namespace gavel::sandbox
