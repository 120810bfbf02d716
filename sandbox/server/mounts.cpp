#include "sandbox/server/mounts.hpp"

#include <fcntl.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <filesystem>

namespace gavel::sandbox {
namespace {

namespace fs = std::filesystem;

constexpr unsigned long kInert = MS_NOSUID | MS_NODEV;

void mount_new(const char* type, const std::string& at, unsigned long flags, const char* options) {
  check(mount(type, at.c_str(), type, flags, options), "mount " + at);
}

void bind(const std::string& from, const std::string& to) {
  check(mount(from.c_str(), to.c_str(), nullptr, MS_BIND | MS_REC, nullptr), "mount " + from);
}

// Creates the mount point too.
void show(const std::string& from, const fs::path& to) {
  struct stat source{};
  check(stat(from.c_str(), &source), from);
  fs::create_directories(to.parent_path());
  if (S_ISDIR(source.st_mode)) {
    mkdir(to.c_str(), 0755);
  } else {
    mknod(to.c_str(), S_IFREG | 0644, 0);
  }
  bind(from, to);
}

// Links are kept as links (/bin on a merged /usr), and point where they did.
void show_host_path(const fs::path& path) {
  const fs::path from = "/host" / path.relative_path();
  const fs::path to = "/jail" / path.relative_path();
  if (fs::is_symlink(from)) {
    fs::create_directories(to.parent_path());
    if (!fs::is_symlink(to)) fs::create_symlink(fs::read_symlink(from), to);
  } else if (fs::exists(from)) {
    show(from, to);
  }
}

}  // namespace

void build_root(const Setup& setup) {
  const fs::path store = fs::canonical(setup.store);
  umask(022);

  check(unshare(CLONE_NEWNS), "create a mount namespace");
  check(mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr), "make mounts private");
  mount_new("tmpfs", "/tmp", kInert, "mode=755");
  fs::create_directory("/tmp/host");
  check(syscall(SYS_pivot_root, "/tmp", "/tmp/host"), "pivot_root");
  check(chdir("/"), "chdir");

  for (const std::string& path : setup.visible) show_host_path(path);
  for (const char* device : {"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"}) {
    show_host_path(device);
  }
  for (const std::string& path : setup.hidden) {
    const fs::path inside = "/jail" + path;
    if (!fs::exists(inside)) continue;
    if (fs::is_directory(inside)) {
      mount_new("tmpfs", inside, kInert, "mode=755");
    } else {
      bind("/jail/dev/null", inside);
    }
  }
  for (const char* folder : {"/jail/proc", "/jail/run", "/empty"}) fs::create_directory(folder);
  fs::create_symlink("/run/tmp", "/jail/tmp");
  fs::create_symlink("/run/tmp", "/jail/dev/shm");
  fs::create_symlink("/proc/self/fd", "/jail/dev/fd");
  fs::create_symlink("fd/0", "/jail/dev/stdin");
  fs::create_symlink("fd/1", "/jail/dev/stdout");
  fs::create_symlink("fd/2", "/jail/dev/stderr");

  show("/host" + store.native(), "/private/store");
  // The kernel mounts a new /proc only in a namespace that already shows a whole one.
  show("/host/proc", "/private/proc");
  check(umount2("/host", MNT_DETACH), "unmount the host");

  mount_attr read_only{.attr_set = MOUNT_ATTR_RDONLY | MOUNT_ATTR_NOSUID};
  check(mount_setattr(AT_FDCWD, "/", AT_RECURSIVE, &read_only, sizeof read_only),
        "make mounts read-only");
}

void mount_fresh_folders() {
  mount_new("proc", "/jail/proc", kInert | MS_NOEXEC | MS_RDONLY, "subset=pid,hidepid=ptraceable");
  mount_new("tmpfs", "/jail/run", kInert, "mode=755,size=1m,nr_inodes=4096,huge=never");
  check(mkdir("/jail/run/tmp", 0755), "mkdir");
  check(mkdir((std::string("/jail") + kWorkFolder).c_str(), 0755), "mkdir");
}

Fd open_in_store(const std::string& path) {
  return open_at(AT_FDCWD, "/private/store/" + path, O_RDONLY);
}

void enter_jail(const Request& request) {
  const std::string size = "size=" + std::to_string(request.limits.files.count);
  check(mount(nullptr, "/jail/run", nullptr, MS_REMOUNT | kInert, size.c_str()), "size /run");
  for (const Mount& file : request.mounts) {
    const fs::path to = "/jail" + file.to;
    if (!file.copy) {
      show("/private/store/" + file.from, to);
      continue;
    }
    fs::create_directories(to.parent_path());
    fs::copy_file("/private/store/" + file.from, to);
  }
  if (!request.input_link.empty())
    fs::create_symlink("/proc/self/fd/0", "/jail" + request.input_link);
  if (!request.output_link.empty()) {
    fs::create_symlink("/proc/self/fd/" + std::to_string(kLinkedOutput),
                       "/jail" + request.output_link);
  }
  bind("/empty", "/private");
  // The kernel also refuses new user namespaces to a process in a chroot.
  check(chroot("/jail"), "chroot");
  check(chdir(kWorkFolder), "chdir");
}

}  // namespace gavel::sandbox
