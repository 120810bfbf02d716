#include "sandbox/server/cgroup.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/sysinfo.h>
#include <unistd.h>

#include <csignal>

namespace gavel::sandbox {
namespace {

void remove_with_children(const std::string& path) {
  for (const char* child : {"/run", "/supervisor", ""}) rmdir((path + child).c_str());
}

// A keeper that was killed leaves its cgroups behind.
void remove_abandoned(const std::string& parent) {
  for (const std::string& name : list_at(AT_FDCWD, parent)) {
    const auto owner = static_cast<pid_t>(number_after(name, "gavel-"));
    if (owner > 0 && (owner == getpid() || (kill(owner, 0) != 0 && errno == ESRCH))) {
      remove_with_children(parent + "/" + name);
    }
  }
}

bool machine_has_swap() {
  struct sysinfo machine{};
  return sysinfo(&machine) != 0 || machine.totalswap > 0;
}

}  // namespace

SandboxCgroup::SandboxCgroup(const CgroupParents& parents, uid_t owner)
    : backend_(parents.backend), has_swap_(machine_has_swap()) {
  if (backend_ == Backend::none) return;
  memory_ = create(parents.memory, owner);
  if (backend_ == Backend::cgroup_v1) {
    // A counter holds no state but its value, so runs share this one.
    cpu_ = create(parents.cpu, owner);
    cpu_tasks_ = open_at(cpu_.get(), "tasks", O_WRONLY);
  } else {
    write_at(memory_.get(), "cgroup.subtree_control", "+memory");
    check(mkdirat(memory_.get(), "supervisor", 0755), "create a cgroup");
    check(fchownat(memory_.get(), "cgroup.procs", owner, ~0U, 0), "hand over a cgroup");
  }
}

SandboxCgroup::~SandboxCgroup() {
  for (const std::string& path : paths_) remove_with_children(path);
}

Fd SandboxCgroup::create(const std::string& parent, uid_t owner) {
  remove_abandoned(parent);
  const std::string path = parent + "/gavel-" + std::to_string(getpid());
  check(mkdir(path.c_str(), 0755), "create cgroup " + path);
  paths_.push_back(path);
  check(chown(path.c_str(), owner, ~0U), "hand over cgroup " + path);
  return open_at(AT_FDCWD, path, O_RDONLY | O_DIRECTORY);
}

void SandboxCgroup::enter_as_supervisor() const {
  if (backend_ == Backend::cgroup_v2) write_at(memory_.get(), "supervisor/cgroup.procs", "0");
}

RunCgroup::RunCgroup(const SandboxCgroup& parent) : parent_(parent) {
  if (backend() == Backend::none) return;
  check(mkdirat(parent.memory_.get(), "run", 0755), "create the run's cgroup");
  folder_ = open_at(parent.memory_.get(), "run", O_RDONLY | O_DIRECTORY);
  if (v2()) {
    write_at(folder(), "memory.oom.group", "1");
    if (faccessat(folder(), "memory.swap.max", F_OK, 0) == 0) {
      write_at(folder(), "memory.swap.max", "0");
    }
  } else {
    if (parent.has_swap_) write_at(folder(), "memory.swappiness", "0");
    tasks_ = open_at(folder(), "tasks", O_WRONLY);
    cpu_before_ = cpu();
  }
}

RunCgroup::~RunCgroup() {
  if (folder_) unlinkat(parent_.memory_.get(), "run", AT_REMOVEDIR);
}

void RunCgroup::limit_memory(Bytes limit) const {
  if (!folder_) return;
  write_at(folder(), v2() ? "memory.max" : "memory.limit_in_bytes", std::to_string(limit.count));
}

bool RunCgroup::join() const noexcept {
  return !tasks_ ||
         (write(tasks_.get(), "0", 1) == 1 && write(parent_.cpu_tasks_.get(), "0", 1) == 1);
}

std::string RunCgroup::read(const char* name) const {
  return read_all(open_at(folder(), name, O_RDONLY).get());
}

Duration RunCgroup::cpu() const {
  if (v2()) return Duration(number_after(read("cpu.stat"), "usage_usec "));
  const std::string used = read_all(open_at(parent_.cpu_.get(), "cpuacct.usage", O_RDONLY).get());
  return Duration(number_after(used, "") / 1000) - cpu_before_;
}

Bytes RunCgroup::peak_memory() const {
  return {number_after(read(v2() ? "memory.peak" : "memory.max_usage_in_bytes"), "")};
}

Bytes RunCgroup::cached_files() const {
  const std::string stat = read("memory.stat");
  return {number_after(stat, v2() ? "file " : "cache ") - number_after(stat, "shmem ")};
}

bool RunCgroup::killed_for_memory() const {
  return number_after(read(v2() ? "memory.events" : "memory.oom_control"), "oom_kill ") > 0;
}

}  // namespace gavel::sandbox
