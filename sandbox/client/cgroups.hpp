#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sandbox/common/protocol.hpp"

namespace gavel::sandbox {

std::string_view name(Backend backend);

// Finds the best back end within the cgroup that this process started in. On cgroup v2 that takes
// moving the process into a leaf beneath it, which the destructor undoes. A process needs just one,
// made before it starts any child and kept until its sandboxes have ended.
class Cgroups {
 public:
  explicit Cgroups(bool wanted = true);
  Cgroups(const Cgroups&) = delete;
  ~Cgroups();

  const CgroupParents& parents() const { return parents_; }
  // Why the back end is `none`.
  const std::string& obstacle() const { return obstacle_; }

  // Where systemd can give this process a cgroup to manage, starts it again in one. Otherwise,
  // and the second time, it returns.
  void restart_if_delegation_helps() const;

 private:
  std::vector<std::string> delegation_command() const;
  void use_v1(std::string_view memberships);
  void use_v2(const std::string& own);
  void leave_leaf();

  CgroupParents parents_;
  std::string obstacle_;
  std::string own_v2_;
  std::string leaf_;
};

}  // namespace gavel::sandbox
