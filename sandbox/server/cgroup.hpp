// The cgroups of one sandbox: PARENT/gavel-PID for as long as it lives, and PARENT/gavel-PID/run
// for one run. With the back end `none`, both classes do nothing.
#pragma once

#include <sys/types.h>

#include "sandbox/common/posix.hpp"
#include "sandbox/common/protocol.hpp"

namespace gavel::sandbox {

// Made and destroyed by the keeper.
class SandboxCgroup {
 public:
  SandboxCgroup(const CgroupParents& parents, uid_t owner);
  SandboxCgroup(const SandboxCgroup&) = delete;
  ~SandboxCgroup();

  // On cgroup v2 a process may start children only within the subtree that its user owns.
  void enter_as_supervisor() const;

 private:
  friend class RunCgroup;
  Fd create(const std::string& parent, uid_t owner);

  Backend backend_;
  bool has_swap_;
  std::vector<std::string> paths_;
  Fd memory_;
  Fd cpu_;
  Fd cpu_tasks_;
};

// Made and destroyed by the supervisor, used by init.
class RunCgroup {
 public:
  explicit RunCgroup(const SandboxCgroup& parent);
  RunCgroup(const RunCgroup&) = delete;
  ~RunCgroup();

  Backend backend() const { return parent_.backend_; }
  int folder() const { return folder_.get(); }

  void limit_memory(Bytes limit) const;
  // Moves the caller in, on cgroup v1. Safe after vfork; sets errno and gives false on failure.
  bool join() const noexcept;

  Duration cpu() const;
  Bytes peak_memory() const;
  Bytes cached_files() const;
  bool killed_for_memory() const;

 private:
  bool v2() const { return backend() == Backend::cgroup_v2; }
  std::string read(const char* name) const;

  const SandboxCgroup& parent_;
  Fd folder_;
  Fd tasks_;
  Duration cpu_before_{};
};

}  // namespace gavel::sandbox
