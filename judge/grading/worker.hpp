#pragma once

#include <string>
#include <vector>

#include "judge/base/editions.hpp"
#include "judge/grading/config.hpp"
#include "judge/grading/conversation.hpp"
#include "sandbox/client/sandbox.hpp"

namespace gavel {

class Pool;

// For a run that something outside has spoilt.
inline constexpr int kRunAttempts = 3;

// What all workers of one process share. It must outlive them.
struct Site {
  const Config& config;
  const FileStore& store;
  fs::path sandbox_program;
  sandbox::CgroupParents cgroups;
  std::vector<std::string> hidden;  // host paths that programs must not see
};

struct Run : sandbox::Result {
  Fd output;  // standard output, unless it went to the log
};

enum class Output { to_file, to_log };

// A warm sandbox, and a second one for an interactor, on one processor. One thread uses it.
class Worker {
 public:
  Worker(const Site& site, int processor, Pool* pool = nullptr);

  const Config& config() const { return site_.config; }
  const FileStore& store() const { return site_.store; }
  sandbox::Sandbox& sandbox() { return sandbox_; }
  // As for a sandbox. `resume` retracts them all.
  void interrupt();
  bool retract();
  void resume();
  Pool* pool() const { return pool_; }
  int processor() const { return processor_; }

  // Tries again when the sandbox fails, and then throws sandbox::Fault. May throw StoreFault.
  // `input` is a file to read from its start, for a request that names none.
  Run run(const sandbox::Request& request, Output output, const Fd& input = {});
  // Likewise, for a program and its interactor.
  Conversation converse(const sandbox::Request& program, const sandbox::Request& interactor,
                        Recording recording);

 private:
  const Site& site_;
  int processor_;
  Pool* pool_;
  Editions editions_;
  sandbox::Sandbox sandbox_;
  sandbox::Sandbox partner_;
};

// The limits and environment that every program runs under.
sandbox::Request make_request(Command command, const Allowance& allowance);

}  // namespace gavel
