#pragma once

#include <sys/types.h>

#include "sandbox/common/posix.hpp"

namespace gavel::sandbox {

// Who programs are on the host: the user who started Gavel, or a spare one in place of root.
class Identity {
 public:
  explicit Identity(uid_t uid_for_root);

  bool started_as_root() const { return started_as_root_; }
  uid_t host_uid() const { return uid_; }

  // Becomes that user in a new user namespace, with capabilities that end at the next exec.
  void enter_user_namespace();

 private:
  bool started_as_root_;
  uid_t uid_;
  gid_t gid_;
  Fd host_proc_;
};

// Makes sure that no program gains a capability or looks into this process or its children.
void withhold_privileges();

}  // namespace gavel::sandbox
