// The program that the sandbox's tests run. Its first argument names what it does. It is built
// ahead, so that those tests need no compiler and stay quick on an emulated machine.

#include <arpa/inet.h>
#include <fcntl.h>
#include <linux/sched.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/mount.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <functional>
#include <map>
#include <string>
#include <thread>
#include <vector>

namespace {

constexpr std::size_t kMiB = 1 << 20;

void burn(long milliseconds) {
  timespec used{};
  while (used.tv_sec * 1000 + used.tv_nsec / 1'000'000 < milliseconds) {
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  }
}

void* reserve(long mib, int flags = MAP_PRIVATE) {
  void* start = mmap(nullptr, static_cast<std::size_t>(mib) * kMiB, PROT_READ | PROT_WRITE,
                     flags | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED) std::abort();
  return start;
}

void touch(long mib, int flags = MAP_PRIVATE) {
  std::memset(reserve(mib, flags), 1, static_cast<std::size_t>(mib) * kMiB);
}

long recurse(long depth) {
  std::array<volatile char, 256> frame;
  frame[0] = 1;
  return depth == 0 ? 0 : recurse(depth - 1) + frame[0];
}

void in_children(int count, const std::function<void()>& work) {
  for (int child = 0; child < count; ++child) {
    if (fork() != 0) continue;
    work();
    _exit(0);
  }
  while (wait(nullptr) > 0) {
  }
}

void write_mib(int file, long mib) {
  const std::string block(kMiB / 16, 'x');
  for (long count = 0; count < mib * 16; ++count) {
    if (write(file, block.data(), block.size()) < 0) return;
  }
}

// Prints the name of whatever worked.
void attempt(const char* name, long result) {
  if (result >= 0) std::printf("%s\n", name);
}

void try_forbidden_calls() {
  const rlimit none{0, 0};
  cpu_set_t all;
  std::memset(&all, 0xFF, sizeof all);
  clone_args new_user{.flags = CLONE_NEWUSER, .exit_signal = SIGCHLD};
  attempt("unshare", unshare(CLONE_NEWUSER));
  attempt("clone", syscall(SYS_clone, CLONE_NEWUSER | SIGCHLD, 0, 0, 0, 0));
  attempt("clone3", syscall(SYS_clone3, &new_user, sizeof new_user));
  attempt("mount", mount("tmpfs", "/tmp", "tmpfs", 0, nullptr));
  attempt("remount", mount(nullptr, "/usr/bin", nullptr, MS_REMOUNT | MS_BIND, nullptr));
  attempt("chroot", chroot("/tmp"));
  attempt("ptrace", ptrace(PTRACE_ATTACH, 1, 0, 0));
  attempt("prlimit", prlimit(1, RLIMIT_NOFILE, &none, nullptr));
  attempt("affinity", sched_setaffinity(0, sizeof all, &all));
  attempt("nice", setpriority(PRIO_PROCESS, 0, 19));
  attempt("the session's priority", open("/proc/self/autogroup", O_WRONLY));
  attempt("shmget", shmget(1234, 4096, IPC_CREAT | 0600));
  attempt("vsock", socket(AF_VSOCK, SOCK_STREAM, 0));
  attempt("setuid", setuid(0));
  attempt("hostname", sethostname("x", 1));
  attempt("init's memory", open("/proc/1/mem", O_RDONLY));
  attempt("init's descriptors", open("/proc/1/fd/0", O_RDONLY));
  attempt("init's environment", open("/proc/1/environ", O_RDONLY));
  attempt("write to the toolchain", open("/usr/bin/planted", O_WRONLY | O_CREAT, 0644));
  attempt("write to the root", open("/planted", O_WRONLY | O_CREAT, 0644));
  attempt("write to the program", open("/run/program/planted", O_WRONLY | O_CREAT, 0644));
  attempt("chmod the input", fchmod(0, 0666));
  attempt("write to the input", open("/proc/self/fd/0", O_WRONLY));
  attempt("the store", open("/../private/store", O_RDONLY));
  for (int descriptor = 3; descriptor < 256; ++descriptor) {
    attempt("an inherited descriptor", fcntl(descriptor, F_GETFD));
  }
}

void try_connecting(long port) {
  const sockaddr_in tcp{AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}};
  attempt("tcp", connect(socket(AF_INET, SOCK_STREAM, 0), reinterpret_cast<const sockaddr*>(&tcp),
                         sizeof tcp));
  sockaddr_un abstract{AF_UNIX, {}};
  std::snprintf(abstract.sun_path + 1, 50, "gavel-test-%ld", port);
  attempt("abstract socket",
          connect(socket(AF_UNIX, SOCK_STREAM, 0), reinterpret_cast<const sockaddr*>(&abstract),
                  sizeof abstract));
}

void leave_things_behind() {
  for (const char* path : {"left", "/tmp/left", "/dev/shm/shared"}) {
    attempt(path, access(path, F_OK));
    if (creat(path, 0644) < 0) std::abort();
  }
  attempt("a process", kill(-1, 0));
  if (fork() == 0) {
    setsid();
    pause();
  }
}

void fork_without_end() {
  for (;;) {
    if (fork() < 0) sched_yield();
  }
}

std::map<std::string, std::function<void(long)>> actions() {
  return {{"exit", [](long code) { _exit(static_cast<int>(code)); }},
          {"raise", [](long signal) { std::raise(static_cast<int>(signal)); }},
          {"burn", burn},
          {"burn-in-threads",
           [](long each) { std::array{std::jthread(burn, each), std::jthread(burn, each)}; }},
          {"burn-in-children", [](long each) { in_children(4, [&] { burn(each); }); }},
          {"burn-in-ignored-children",
           [](long each) {
             std::signal(SIGCHLD, SIG_IGN);
             for (int turn = 0; turn < 4; ++turn) in_children(1, [&] { burn(each); });
           }},
          {"burn-in-brief-children",
           [](long each) {
             std::signal(SIGCHLD, SIG_IGN);
             for (int turn = 0; turn < 20'000; ++turn) in_children(1, [&] { burn(each); });
           }},
          {"hide-shared",
           [](long mib) {
             for (long count = 0; count < mib; ++count) {
               void* block = reserve(1, MAP_SHARED);
               madvise(std::memset(block, 1, kMiB), kMiB, MADV_DONTNEED);
             }
           }},
          {"sleep", [](long milliseconds) { usleep(static_cast<unsigned>(milliseconds) * 1000); }},
          {"touch", [](long mib) { touch(mib); }},
          {"touch-shared", [](long mib) { touch(mib, MAP_SHARED); }},
          {"touch-in-children",
           [](long mib) {
             in_children(4, [&] {
               touch(mib);
               sleep(20);
             });
           }},
          {"touch-then-fork",
           [](long mib) {
             touch(mib);
             in_children(4, [] { usleep(200'000); });
           }},
          {"reserve", [](long mib) { std::memset(reserve(mib), 1, kMiB); }},
          {"recurse", [](long depth) { std::printf("%ld\n", recurse(depth)); }},
          {"print", [](long mib) { write_mib(STDOUT_FILENO, mib); }},
          {"complain", [](long mib) { write_mib(STDERR_FILENO, mib); }},
          {"complain-slowly",
           [](long mib) {
             fcntl(STDERR_FILENO, F_SETPIPE_SZ, 4096);
             write_mib(STDERR_FILENO, mib);
           }},
          {"fill-folder",
           [](long files) {
             for (long file = 0; file < files; ++file) {
               write_mib(creat(std::to_string(file).c_str(), 0644), 1);
             }
           }},
          {"count-input",
           [](long) {
             std::vector<char> block(kMiB / 16);
             long total = 0;
             while (const ssize_t size = read(STDIN_FILENO, block.data(), block.size()))
               total += size;
             std::printf("%ld\n", total);
           }},
          {"count-forks",
           [](long) {
             int children = 0;
             for (pid_t child = 0; (child = fork()) >= 0; ++children) {
               if (child == 0) pause();
             }
             usleep(300'000);
             std::printf("%d\n", children);
           }},
          {"fork-without-end", [](long) { fork_without_end(); }},
          {"kill-everyone",
           [](long) {
             for (const pid_t target : {1, -1}) {
               for (const int signal : {SIGKILL, SIGSTOP, SIGTERM}) kill(target, signal);
             }
             kill(0, SIGKILL);
           }},
          {"forbidden", [](long) { try_forbidden_calls(); }},
          {"connect", try_connecting},
          {"leave", [](long) { leave_things_behind(); }}};
}

}  // namespace

int main(int argc, char** argv) {
  actions().at(argv[1])(argc > 2 ? std::strtol(argv[2], nullptr, 10) : 0);
}
