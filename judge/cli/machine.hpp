#pragma once

#include <string>
#include <vector>

#include "judge/grading/pool.hpp"
#include "sandbox/client/cgroups.hpp"

namespace gavel::cli {

// This machine, made ready to run programs. A process needs just one.
class Machine {
 public:
  // May start the whole command again, in a cgroup that systemd delegates. Programs will not see
  // `hidden`, nor Gavel's own folders. Throws an Error with the fix if no sandbox can start.
  Machine(const Config& config, const FileStore& store, std::vector<std::string> hidden,
          int workers);

  Pool& pool() { return *pool_; }
  const sandbox::Cgroups& cgroups() const { return cgroups_; }

 private:
  sandbox::Cgroups cgroups_;
  Site site_;
  std::optional<Pool> pool_;
};

// For a command that does its work here: as configured, but at least one.
int local_workers(const Config& config);

}  // namespace gavel::cli
