// What a worker and its gavel-sandbox say to each other: one Setup, answered by a Reply, then any
// number of Requests, each answered by heartbeats and a Reply.
#pragma once

#include <string>
#include <tuple>
#include <vector>

#include "sandbox/common/units.hpp"

namespace gavel::sandbox {

// Where a program starts. All of /run is its own writable, size-capped folder.
inline constexpr const char* kWorkFolder = "/run/box";
// A runtime that polices its own heap creates this file when it refuses an allocation.
inline constexpr const char* kRefusalMarker = "/run/out-of-memory";
inline constexpr Bytes kLogLimit = KiB(32);

enum class Backend { none, cgroup_v1, cgroup_v2 };

// The cgroups that the sandbox may create its own beneath.
struct CgroupParents {
  Backend backend = Backend::none;
  std::string memory;
  std::string cpu;  // cgroup v1 only

  auto fields() { return std::tie(backend, memory, cpu); }
};

struct Setup {
  std::string store;                 // the folder that Requests name files in
  std::vector<std::string> visible;  // host paths that programs see, read-only
  std::vector<std::string> hidden;   // paths within those, to cover
  CgroupParents cgroups;
  int processor = 0;
  unsigned uid_for_root = 65533;  // the host user of programs when Gavel runs as root

  auto fields() { return std::tie(store, visible, hidden, cgroups, processor, uid_for_root); }
};

// Each holds for all of a program's processes together, except `stack`.
struct Limits {
  Duration cpu = std::chrono::seconds(1);
  Duration wall = std::chrono::seconds(3);  // waiting for a processor does not count
  Bytes memory = MiB(256);
  Bytes stack = MiB(256);
  Bytes output = MiB(8);
  Bytes files = MiB(64);
  int processes = 64;  // threads count too
};

struct Mount {
  std::string from;   // relative to the store
  std::string to;     // absolute, under /run
  bool copy = false;  // a file that the program may change; otherwise it is read-only

  auto fields() { return std::tie(from, to, copy); }
};

// One without a command ends the run under way, if there is one, and gets no reply of its own.
struct Request {
  std::vector<std::string> command;  // starts with an absolute path inside the sandbox
  std::vector<std::string> environment;
  std::vector<Mount> mounts;
  std::string input;  // standard input, relative to the store
  Limits limits;
  bool keep_folder = false;  // hand back the working folder

  std::string input_link;   // a path that leads to standard input
  std::string output_link;  // a path that leads to the output; standard output then joins the log
  // The program talks to another through the attached pipes. Each sample sends a heartbeat, and
  // waiting on a pipe does not count as wall time.
  bool conversing = false;
  // Quicker, but touching one byte can then count as two megabytes.
  bool huge_pages = false;

  auto fields() {
    return std::tie(command, environment, mounts, input, limits, keep_folder, input_link,
                    output_link, conversing, huge_pages);
  }
};

enum class Limit { none, cpu, wall, memory, output, cancelled };

struct Usage {
  Limit exceeded = Limit::none;
  int exit_code = 0;
  int signal = 0;
  bool allocation_refused = false;
  Duration cpu{};
  Duration wall{};
  Bytes memory;
  Bytes output;
  // Peaks of samples, so a run of a millisecond or two may show none.
  Bytes stack;
  Bytes files;
  int processes = 0;

  bool died() const { return exit_code != 0 || signal != 0; }
};

struct Reply {
  bool heartbeat = false;
  bool waiting = false;  // in a heartbeat: a conversing program can go on only if its partner does
  std::string fault;     // the sandbox's own failure; never the program's
  Usage usage;
  std::string log;  // the start of standard error

  auto fields() { return std::tie(heartbeat, waiting, fault, usage, log); }
};

}  // namespace gavel::sandbox
