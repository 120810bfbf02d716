#pragma once

#include <map>
#include <string>
#include <vector>

#include "sandbox/common/units.hpp"

namespace gavel::sandbox {

// What /proc shows at one moment of all processes but init.
struct Snapshot {
  bool runnable = false;  // one of them runs or waits for a processor
  int threads = 0;
  Bytes stack;                      // the largest
  Bytes mapped_files;               // the largest
  Bytes anonymous;                  // pages shared since a fork count for each process
  Bytes shared;                     // likewise
  std::vector<std::string> spaces;  // a /proc folder for each address space
};

class Processes {
 public:
  Snapshot look();

  // Two lower bounds on the CPU time of the run, of which this is the greater: that of the living
  // and of those they waited for, and that of every process ever seen.
  Duration cpu() const;

 private:
  std::map<std::string, long> ticks_by_process_;
  long ticks_of_living_ = 0;
};

// Counts each page once, however many processes share it. Walks page tables, so it is slow.
void count_shared_pages_once(Snapshot& snapshot);

}  // namespace gavel::sandbox
