#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

namespace gavel::sandbox {

// Starts one of Gavel's own helpers or a system tool, never a user's program. It reads `input`
// (a descriptor, or -1 for nothing) and its output is thrown away. The caller waits for it.
pid_t spawn(const std::string& path, const std::vector<std::string>& arguments, int input);

// The wait status.
int wait_for(pid_t child);

}  // namespace gavel::sandbox
