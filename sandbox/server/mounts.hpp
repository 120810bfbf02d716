// The files that a program sees. The supervisor's root holds /jail, which becomes the program's
// root, and /private, with the store, which is covered before any program starts.
#pragma once

#include "sandbox/common/posix.hpp"
#include "sandbox/common/protocol.hpp"

namespace gavel::sandbox {

// The descriptor behind a request's output_link, out of the way of those that programs open.
inline constexpr int kLinkedOutput = 200;

// Once, in the supervisor: a new mount namespace in which everything is read-only.
void build_root(const Setup& setup);

// In init, before the request is known: a fresh /proc and /run.
void mount_fresh_folders();

// The descriptor belongs to a read-only mount, so not even the file's owner can change the file.
Fd open_in_store(const std::string& path);

// In init: adds the request's files and shuts this process in the jail, in the working folder.
void enter_jail(const Request& request);

}  // namespace gavel::sandbox
