// Linked into a checked C or C++ program, to report its faults as crash_report.hpp says.
// checked.flags has -no-pie because AddressSanitizer may not start where addresses are very random.
#define _GNU_SOURCE
#include <fcntl.h>
#include <sanitizer/asan_interface.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>
#include <unwind.h>

enum { MIB = 1 << 20, MOST_FRAMES = 96, MOST_STACK_MIB = 512, MOST_WARNINGS = 4 };

extern char __executable_start, etext;
extern const char* const* __cxa_current_exception_type(void) __attribute__((weak));
void __ubsan_get_current_report_data(const char** kind, const char** message, const char** file,
                                     unsigned* line, unsigned* column, char** address);

// The hooks below take no argument that could carry these.
static int report;
static uintptr_t stack_end;
static uintptr_t stack_size;

struct Walk {
  int frames;
  uintptr_t middle;  // where the stack stood halfway through the walk
  uintptr_t last;
};

static _Unwind_Reason_Code print_frame(struct _Unwind_Context* context, void* state) {
  struct Walk* walk = state;
  int exact = 0;
  char* code = (char*)_Unwind_GetIPInfo(context, &exact);
  if (code >= &__executable_start && code < &etext) {
    char places[1024] = "";
    // It expects a return address, and gives several places for inlined calls.
    __sanitizer_symbolize_pc(code + exact, "%s:%l", places, sizeof places - 2);
    for (char* place = places; *place != 0; place += strlen(place) + 1) {
      const char* name = strrchr(place, '/');
      if (strncmp(place, "/usr/", 5) != 0) dprintf(report, "@at %s\n", name ? name + 1 : place);
    }
  }
  walk->last = _Unwind_GetCFA(context);
  if (++walk->frames == MOST_FRAMES / 2) walk->middle = walk->last;
  return walk->frames < MOST_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

// Gives the bytes a frame, if the stack is deep.
static uintptr_t print_frames(void) {
  struct Walk walk = {0};
  _Unwind_Backtrace(print_frame, &walk);
  return walk.frames == MOST_FRAMES ? (walk.last - walk.middle) / (MOST_FRAMES / 2) : 0;
}

static void hold_timer(int how) {
  sigset_t timer;
  sigemptyset(&timer);
  sigaddset(&timer, SIGPROF);
  sigprocmask(how, &timer, NULL);
}

static void begin(const char* kind, const char* note) {
  hold_timer(SIG_BLOCK);
  dprintf(report, "\n@fault %s\n@note %.400s\n", kind, note);
}

static _Noreturn void fail(const char* kind, const char* note) {
  begin(kind, note);
  const uintptr_t frame = print_frames();
  if (frame != 0) dprintf(report, "@depth %lu\n", (unsigned long)(stack_size / frame));
  _exit(1);
}

static void on_signal(int number, siginfo_t* info, void* context) {
  (void)context;
  const uintptr_t address = (uintptr_t)info->si_addr;
  if (number == SIGPROF) fail("time", "");
  if (number == SIGFPE) fail("integer-divide-by-zero", "");
  if (number == SIGABRT || number == SIGILL) {
    // A std::type_info holds its name after its table of virtual functions.
    const char* const* type = __cxa_current_exception_type ? __cxa_current_exception_type() : NULL;
    fail(type ? "exception" : "abort", type ? type[1] : "");
  }
  if (address > stack_end - MIB && address < stack_end + MIB) fail("stack", "");
  fail(info->si_code != SI_KERNEL && address < 4096 ? "null-pointer-use" : "bad-address", "");
}

void __asan_on_error(void) {
  hold_timer(SIG_BLOCK);
}

static void on_memory_error(const char* text) {
  begin(__asan_get_report_description(), "");
  for (const char* end; (end = strchr(text, '\n')) != NULL; text = end + 1) {
    const size_t length = (size_t)(end - text);
    if (memmem(text, length, " is located ", 12) || memmem(text, length, "<==", 3) ||
        memmem(text, length, " of size ", 9)) {
      dprintf(report, "@note %.*s\n", length < 400 ? (int)length : 400, text);
    }
  }
  print_frames();
  _exit(1);
}

// The program goes on after most of these, because an overflow may be harmless.
void __ubsan_on_report(void) {
  static int warnings;
  const char *kind, *message, *file;
  unsigned line, column;
  char* address;
  __ubsan_get_current_report_data(&kind, &message, &file, &line, &column, &address);
  const int arithmetic = strstr(kind, "overflow") || strstr(kind, "shift");
  if (arithmetic && ++warnings > MOST_WARNINGS) return;
  begin(kind, message);
  dprintf(report, "@at %s:%u:%u\n", file, line, column);
  print_frames();
  if (strcmp(kind, "out-of-bounds-index") == 0) _exit(1);
  hold_timer(SIG_UNBLOCK);
}

void __assert_fail(const char* condition, const char* file, unsigned line, const char* function) {
  (void)condition, (void)file, (void)line, (void)function;
  fail("assert", "");
}

// std::__glibcxx_assert_fail, which the library's bounds checks call.
void _ZSt21__glibcxx_assert_failPKciS0_S0_(const char* file, int line, const char* function,
                                           const char* condition) {
  (void)file, (void)line, (void)function;
  fail("library", condition);
}

// The iterators of a set or a map move inside the library, where AddressSanitizer does not look.
#define CHECK_NODE(step)                                                   \
  void* __real_##step(void* node) __attribute__((weak));                   \
  void* __wrap_##step(void* node) {                                        \
    if (__asan_address_is_poisoned(node)) fail("heap-use-after-free", ""); \
    return __real_##step(node);                                            \
  }
CHECK_NODE(_ZSt18_Rb_tree_incrementPSt18_Rb_tree_node_base)
CHECK_NODE(_ZSt18_Rb_tree_incrementPKSt18_Rb_tree_node_base)
CHECK_NODE(_ZSt18_Rb_tree_decrementPSt18_Rb_tree_node_base)
CHECK_NODE(_ZSt18_Rb_tree_decrementPKSt18_Rb_tree_node_base)

const char* __asan_default_options(void) {
  return "detect_leaks=0:handle_segv=0:handle_sigbus=0:handle_sigfpe=0:use_sigaltstack=0:"
         "alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_odr_violation=0:"
         "detect_stack_use_after_return=0:malloc_context_size=0:quarantine_size_mb=64:"
         "print_legend=0:print_summary=0";
}

static long setting(const char* name) {
  const char* text = getenv(name);
  return text ? atol(text) : 0;
}

// Only the start of the log is kept, so nothing else may write to it.
static void take_log(void) {
  struct stat output, log;
  const int nowhere = open("/dev/null", O_WRONLY);
  report = fcntl(STDERR_FILENO, F_DUPFD, 20);
  if (fstat(STDOUT_FILENO, &output) == 0 && fstat(report, &log) == 0 &&
      output.st_dev == log.st_dev && output.st_ino == log.st_ino) {
    dup2(nowhere, STDOUT_FILENO);
  }
  dup2(nowhere, STDERR_FILENO);
  close(nowhere);
}

// The stack must end before the memory does, or the sandbox would stop the program unheard.
static void limit_stack(void) {
  const long mib = setting("GAVEL_STACK_MIB");
  struct rlimit limit;
  getrlimit(RLIMIT_STACK, &limit);
  limit.rlim_cur = stack_size = (uintptr_t)(mib < MOST_STACK_MIB ? mib : MOST_STACK_MIB) * MIB;
  setrlimit(RLIMIT_STACK, &limit);
  stack_end = (uintptr_t)&limit - stack_size;
}

__attribute__((constructor(101))) static void start(void) {
  static char spare_stack[MIB];
  take_log();
  limit_stack();
  __asan_set_error_report_callback(on_memory_error);
  sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
  struct sigaction action = {.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO | SA_ONSTACK};
  sigfillset(&action.sa_mask);
  const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGPROF};
  for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
    sigaction(signals[i], &action, NULL);
  // The rest of the time is for the report.
  const long ms = setting("GAVEL_TIME_MS") * 3 / 4;
  setitimer(ITIMER_PROF, &(struct itimerval){.it_value = {ms / 1000, ms % 1000 * 1000}}, NULL);
}
