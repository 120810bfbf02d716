#pragma once

#include "sandbox/server/cgroup.hpp"
#include "sandbox/server/filter.hpp"

namespace gavel::sandbox {

// The whole life of a run's process 1. Gives false after a fault, or when the worker has gone.
bool serve_one_run(int socket, const RunCgroup& cgroup, const Filter& filter) noexcept;

}  // namespace gavel::sandbox
