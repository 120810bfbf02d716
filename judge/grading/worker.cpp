#include "judge/grading/worker.hpp"

#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "judge/base/log.hpp"

namespace gavel {
namespace {

sandbox::Setup setup_for(const Site& site, int processor) {
  std::vector<std::string> patterns = site.config.visible;
  for (const Language& language : site.config.languages.all()) {
    for (const std::string& pattern : language.visible) {
      if (std::ranges::count(patterns, pattern) == 0) patterns.push_back(pattern);
    }
  }
  sandbox::Setup setup{site.store.root(), expand_patterns(patterns), {}, site.cgroups,
                       processor,         site.config.uid_for_root};
  std::vector<std::string> secrets = site.hidden;
  secrets.push_back(site.store.root());
  for (const std::string& secret : secrets) {
    const std::string path = fs::weakly_canonical(secret);
    for (const std::string& folder : setup.visible) {
      // A visible link is shown as a link, and what it leads to only if that is visible too.
      const std::string real = fs::weakly_canonical(folder);
      if (path.starts_with(real + "/") && !fs::is_symlink(folder)) {
        setup.hidden.push_back(folder + path.substr(real.size()));
      }
    }
  }
  return setup;
}

std::vector<ino_t> editions(Editions& store,
                            std::initializer_list<const sandbox::Request*> requests) {
  std::vector<ino_t> found;
  for (const sandbox::Request* request : requests) {
    if (!request->input.empty()) found.push_back(store.of(request->input));
    for (const sandbox::Mount& mount : request->mounts) found.push_back(store.of(mount.from));
  }
  return found;
}

// As by the host's out-of-memory killer.
bool was_killed(const sandbox::Result& result) {
  return result.usage.signal == SIGKILL && result.usage.exceeded == sandbox::Limit::none;
}

// Not a submission's run, which has its output in a file: it could ask for more tries that way.
bool deserves_another(const Run& run) {
  return !run.output && was_killed(run);
}

bool deserves_another(const Conversation& talk) {
  return was_killed(talk.interactor);
}

// A result counts only if the files that it came from were whole before it and after it.
template <class Attempt>
auto retrying(Editions& store, std::initializer_list<const sandbox::Request*> requests,
              const Attempt& attempt) {
  for (int count = 1;; ++count) {
    try {
      const std::vector<ino_t> before = editions(store, requests);
      auto result = attempt();
      if (editions(store, requests) != before) throw StoreFault("a file was replaced during a run");
      if (!deserves_another(result) || count == kRunAttempts) return result;
    } catch (const sandbox::Fault& fault) {
      if (count == kRunAttempts) throw;
      log_warning("sandbox_retry", {{"attempt", count}, {"cause", fault.what()}});
    }
  }
}

}  // namespace

Worker::Worker(const Site& site, int processor, Pool* pool)
    : site_(site),
      processor_(processor),
      pool_(pool),
      editions_(site.store),
      sandbox_(site.sandbox_program, setup_for(site, processor)),
      partner_(site.sandbox_program, setup_for(site, processor)) {}

void Worker::interrupt() {
  sandbox_.interrupt();
  partner_.interrupt();
}

bool Worker::retract() {
  const bool had = sandbox_.retract();
  return partner_.retract() || had;
}

void Worker::resume() {
  while (retract()) {
  }
}

Run Worker::run(const sandbox::Request& request, Output output, const Fd& input) {
  return retrying(editions_, {&request}, [&] {
    Fd file = output == Output::to_file ? memory_file() : Fd();
    if (input) check(lseek(input.get(), 0, SEEK_SET), "rewind the input");
    sandbox::Result result = sandbox_.run(request, {input.get(), file.get()});
    return Run{std::move(result), std::move(file)};
  });
}

Conversation Worker::converse(const sandbox::Request& program, const sandbox::Request& interactor,
                              Recording recording) {
  return retrying(editions_, {&program, &interactor}, [&] {
    return hold_conversation(sandbox_, program, partner_, interactor, recording);
  });
}

sandbox::Request make_request(Command command, const Allowance& allowance) {
  sandbox::Request request;
  request.command = std::move(command);
  request.environment = {"PATH=/usr/bin:/bin", "HOME=/tmp", "LANG=C.UTF-8", "PYTHONHASHSEED=0"};
  request.limits.cpu = allowance.time;
  request.limits.wall = 2 * allowance.time + std::chrono::seconds(1);
  request.limits.memory = allowance.memory;
  // Far above the memory limit, so that it is memory that endless recursion or a large local array
  // runs into. Each thread reserves as much, which the kernel grants only below the machine's size.
  request.limits.stack =
      std::min(std::max(MiB(4096), allowance.memory * 2), MiB(machine_memory().mib() * 3 / 4));
  request.limits.output = allowance.output;
  return request;
}

}  // namespace gavel
