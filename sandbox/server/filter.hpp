#pragma once

#include "sandbox/common/posix.hpp"
#include "sandbox/common/units.hpp"

namespace gavel::sandbox {

// The system-call deny-list. It is loaded once, into the supervisor, and inherited by every run.
// So it leaves mount, chroot and namespaced clone to the kernel's own capability checks.
class Filter {
 public:
  Filter();

  // One allocation larger than this is refused.
  Bytes machine_memory() const { return machine_memory_; }
  // Readable when a program has asked for such an allocation and waits for `refuse_allocation`.
  int allocation_requests() const { return listener_.get(); }
  void refuse_allocation() const;

 private:
  Bytes machine_memory_;
  Fd listener_;
};

}  // namespace gavel::sandbox
