#include "sandbox/server/identity.hpp"

#include <fcntl.h>
#include <grp.h>
#include <linux/securebits.h>
#include <sched.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <stdexcept>

namespace gavel::sandbox {

Identity::Identity(uid_t uid_for_root)
    : started_as_root_(geteuid() == 0),
      uid_(started_as_root_ ? uid_for_root : geteuid()),
      gid_(started_as_root_ ? uid_for_root : getegid()),
      host_proc_(open_at(AT_FDCWD, "/proc", O_PATH)) {
  if (uid_ == 0) throw std::runtime_error("programs may not run as root");
}

void Identity::enter_user_namespace() {
  if (started_as_root_) {
    // Keeping root's capabilities until the unshare gets past distributions' rules against
    // unprivileged user namespaces.
    check(prctl(PR_SET_SECUREBITS, SECBIT_NO_SETUID_FIXUP), "keep capabilities");
    check(setgroups(0, nullptr), "drop groups");
    check(setresgid(gid_, gid_, gid_), "become group " + std::to_string(gid_));
    check(setresuid(uid_, uid_, uid_), "become user " + std::to_string(uid_));
  }
  check(unshare(CLONE_NEWUSER), "create a user namespace");
  // A process that is not dumpable does not own its files in /proc.
  check(prctl(PR_SET_DUMPABLE, 1), "prctl");
  write_at(host_proc_.get(), "self/setgroups", "deny");
  write_at(host_proc_.get(), "self/uid_map", "1000 " + std::to_string(uid_) + " 1");
  write_at(host_proc_.get(), "self/gid_map", "1000 " + std::to_string(gid_) + " 1");
  host_proc_ = Fd();
}

void withhold_privileges() {
  check(prctl(PR_SET_DUMPABLE, 0), "prctl");
  check(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "prctl");
  for (int capability = 0; prctl(PR_CAPBSET_READ, capability) >= 0; ++capability) {
    check(prctl(PR_CAPBSET_DROP, capability), "drop a capability");
  }
}

}  // namespace gavel::sandbox
