#include "judge/cli/service.hpp"

#include <csignal>

#include "judge/base/log.hpp"
#include "judge/grading/compile.hpp"

namespace gavel::cli {
namespace {

sigset_t stop_signals() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGTERM);
  sigaddset(&signals, SIGINT);
  return signals;
}

}  // namespace

void start_as_service() {
  start_logging(LogLevel::info);
  std::signal(SIGPIPE, SIG_IGN);  // a closed log must not end it
  const sigset_t signals = stop_signals();
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  allow_many_files();  // each waiting student holds a connection
}

void release_stop_signals() {
  const sigset_t signals = stop_signals();
  pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
}

bool await_stop_signal(std::chrono::seconds time) {
  const sigset_t signals = stop_signals();
  const timespec timeout{time.count(), 0};
  return sigtimedwait(&signals, nullptr, &timeout) > 0;
}

void clear_scratch(const FileStore& store) {
  for (const auto& leftover : fs::directory_iterator(store.scratch())) fs::remove_all(leftover);
}

void warm_up_when_idle(Pool& pool) {
  pool.allow_idle_work();
  const auto& languages = pool.site().config.languages.all();
  const auto left = std::make_shared<std::atomic<std::size_t>>(languages.size());
  for (const Language& language : languages) {
    pool.when_idle([&language, left](Worker& worker) {
      try {
        warm_up(worker, language);
      } catch (const std::runtime_error& error) {
        log_warning("warming_failed", {{"language", language.id}, {"cause", error.what()}});
      }
      if (--*left == 0) log_info("warm");
    });
  }
}

}  // namespace gavel::cli
