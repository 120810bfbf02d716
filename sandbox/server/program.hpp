#pragma once

#include <sys/types.h>

#include <array>

#include "sandbox/common/protocol.hpp"
#include "sandbox/server/cgroup.hpp"

namespace gavel::sandbox {

// Starts the request's command in the cgroup, with `streams` as descriptors 0 to 2 and
// kLinkedOutput, which may be -1.
// Throws if it could not be started.
pid_t start_program(const Request& request, const RunCgroup& cgroup, std::array<int, 4> streams);

// So that the limits of the shell that started Gavel decide no verdict. Throws if they must stay.
void lift_inherited_limits();

// The largest piece of memory that loading this executable asks for: its global arrays.
Bytes largest_segment(const std::string& executable);

}  // namespace gavel::sandbox
