#include "sandbox/server/filter.hpp"

#include <sched.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include <initializer_list>
#include <memory>

namespace gavel::sandbox {
namespace {

void check_seccomp(int result) {
  if (result < 0) throw std::system_error(-result, std::generic_category(), "seccomp");
}

class Rules {
 public:
  void add(std::uint32_t action, const char* call, std::initializer_list<scmp_arg_cmp> when = {}) {
    check_seccomp(seccomp_rule_add_array(get(), action, seccomp_syscall_resolve_name(call),
                                         static_cast<unsigned>(when.size()), when.begin()));
  }
  void refuse(std::uint32_t error, std::initializer_list<const char*> calls) {
    for (const char* call : calls) add(SCMP_ACT_ERRNO(error), call);
  }
  scmp_filter_ctx get() const { return context_.get(); }

 private:
  std::unique_ptr<void, decltype(&seccomp_release)> context_{seccomp_init(SCMP_ACT_ALLOW),
                                                             seccomp_release};
};

// Shared memory with no file behind it, which /dev/zero gives too.
bool is_anonymous(const seccomp_notif& request) {
  const std::string file = "/proc/" + std::to_string(request.pid) + "/fd/" +
                           std::to_string(static_cast<int>(request.data.args[4]));
  struct stat status{};
  return (request.data.args[3] & MAP_ANONYMOUS) != 0 ||
         (stat(file.c_str(), &status) == 0 && S_ISCHR(status.st_mode));
}

}  // namespace

Filter::Filter(Backend backend) : machine_memory_(machine_memory()) {
  Rules rules;
  check_seccomp(seccomp_attr_set(rules.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS));

  // Ways out of the namespaces or into other processes.
  rules.refuse(EPERM, {"unshare", "setns", "pivot_root", "umount2", "open_tree", "move_mount",
                       "fsopen", "fsconfig", "fsmount", "fspick", "mount_setattr",
                       "open_by_handle_at", "name_to_handle_at", "ptrace", "process_vm_readv",
                       "process_vm_writev", "process_madvise", "pidfd_getfd"});
  rules.add(SCMP_ACT_ERRNO(EPERM), "clone",
            {{0, SCMP_CMP_MASKED_EQ, CLONE_NEWUSER, CLONE_NEWUSER}});
  rules.add(SCMP_ACT_ERRNO(EPERM), "prlimit64", {{0, SCMP_CMP_NE, 0, 0}});
  // Not every address family respects the network namespace: AF_VSOCK does not.
  for (const char* call : {"socket", "socketpair"}) {
    rules.add(SCMP_ACT_ERRNO(EACCES), call, {{0, SCMP_CMP_NE, AF_UNIX, 0}});
  }
  // A program stays on its processor, and cannot hold its worker by starving itself.
  rules.refuse(EPERM, {"sched_setaffinity", "sched_setscheduler", "sched_setparam", "sched_setattr",
                       "setpriority", "ioprio_set"});
  // State that would outlive the run, use up the host user's quotas or hide memory.
  rules.refuse(ENOSYS, {"shmget", "semget", "msgget", "mq_open", "add_key", "request_key", "keyctl",
                        "inotify_init", "inotify_init1", "fanotify_init", "memfd_create",
                        "memfd_secret", "io_setup"});
  // Large parts of the kernel that no solution needs.
  rules.refuse(ENOSYS, {"bpf", "perf_event_open", "userfaultfd", "io_uring_setup", "syslog",
                        "kexec_load", "init_module", "finit_module", "quotactl", "vmsplice",
                        "mbind", "migrate_pages", "move_pages", "modify_ldt"});

  // The allocations that the kernel's overcommit heuristic refuses. Mere reservations, which the
  // JVM and the sanitizers make, pass.
  const scmp_datum_t huge = machine_memory_.size();
  rules.add(SCMP_ACT_NOTIFY, "mmap",
            {{1, SCMP_CMP_GT, huge, 0},
             {2, SCMP_CMP_MASKED_EQ, PROT_WRITE, PROT_WRITE},
             {3, SCMP_CMP_MASKED_EQ, MAP_NORESERVE, 0}});
  rules.add(SCMP_ACT_NOTIFY, "mremap", {{2, SCMP_CMP_GT, huge, 0}});

  if (backend == Backend::none) {
    rules.add(SCMP_ACT_NOTIFY, "mmap", {{3, SCMP_CMP_MASKED_EQ, MAP_SHARED, MAP_SHARED}});
  }

  check_seccomp(seccomp_load(rules.get()));
  listener_ = Fd(check(seccomp_notify_fd(rules.get()), "seccomp listener"));
}

bool Filter::grant_allocation(Bytes& shared_room) const {
  seccomp_notif* request = nullptr;
  seccomp_notif_resp* response = nullptr;
  check_seccomp(seccomp_notify_alloc(&request, &response));
  bool granted = true;
  // Either call fails if the program has been killed meanwhile.
  if (seccomp_notify_receive(listener_.get(), request) == 0) {
    const auto size = request->data.args[1];
    granted = request->data.nr == SCMP_SYS(mmap) && size <= machine_memory_.size();
    if (granted && is_anonymous(*request)) {
      granted = size <= shared_room.size();
      if (granted) shared_room = shared_room - bytes(size);
    }
    *response = {.id = request->id,
                 .error = granted ? 0 : -ENOMEM,
                 .flags = granted ? static_cast<__u32>(SECCOMP_USER_NOTIF_FLAG_CONTINUE) : 0};
    seccomp_notify_respond(listener_.get(), response);
  }
  seccomp_notify_free(request, response);
  return granted;
}

}  // namespace gavel::sandbox
