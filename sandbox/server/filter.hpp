#pragma once

#include "sandbox/common/posix.hpp"
#include "sandbox/common/protocol.hpp"

namespace gavel::sandbox {

// The system-call deny-list. It is loaded once, into the supervisor, and inherited by every run.
// So it leaves mount, chroot and namespaced clone to the kernel's own capability checks.
class Filter {
 public:
  explicit Filter(Backend backend);

  // Readable when a program waits for `grant_allocation`.
  int allocation_requests() const { return listener_.get(); }
  // Refuses an allocation larger than the machine. Without a cgroup, it also refuses shared memory
  // beyond `shared_room` in all, since a program can keep that where polling does not see it.
  bool grant_allocation(Bytes& shared_room) const;

 private:
  Bytes machine_memory_;
  Fd listener_;
};

}  // namespace gavel::sandbox
