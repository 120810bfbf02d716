#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <functional>

#include "judge/cli/machine.hpp"
#include "judge/cli/places.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/grading/conventions.hpp"
#include "judge/grading/pipeline.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/service/views.hpp"
#include "judge/web/server.hpp"

namespace gavel::cli {
namespace {

using namespace std::chrono_literals;
using sandbox::Limit;

class Findings {
 public:
  explicit Findings(bool json) : json_(json) {}

  void add(const std::string& status, const std::string& name, const std::string& detail) {
    all_.push_back({{"name", name}, {"status", status}, {"detail", printable(detail)}});
    failed_ = failed_ || status == "FAIL";
    if (json_) return;
    const Colour colour = status == "ok"     ? Colour::green
                          : status == "FAIL" ? Colour::red
                                             : Colour::yellow;
    print(fmt::format("{} {:<14} {}", paint(fmt::format("{:<4}", status), colour), name,
                      replaced(printable(detail), "\n", "\n" + std::string(20, ' '))));
  }

  Exit finish() const {
    if (json_) print_json({{"ok", !failed_}, {"checks", all_}});
    return failed_ ? Exit::rejected : Exit::done;
  }

 private:
  bool json_;
  bool failed_ = false;
  json::array all_;
};

// A script for bash that must either pass a limit or print a text.
struct Trial {
  std::string name;
  std::string promise;
  std::string script;
  Limit limit = Limit::none;
  std::string says;
};

std::vector<Trial> trials(const fs::path& host_file, const std::string& port) {
  return {
      {"files", "the host's are out of sight and the toolchain is read-only",
       fmt::format("test ! -e '{}' && ! touch /usr/bin/gavel-trial && echo fine",
                   host_file.native()),
       Limit::none, "fine"},
      {"network", "a listener on loopback is out of reach",
       fmt::format("(: >/dev/tcp/127.0.0.1/{}) || echo fine", port), Limit::none, "fine"},
      {"privileges", "programs have no capabilities and a system-call filter",
       "grep -cE '^(CapPrm:.0+|Seccomp:.2|NoNewPrivs:.1)$' /proc/self/status", Limit::none, "3"},
      {"CPU time", "an endless loop is stopped", "while :; do :; done", Limit::cpu},
      {"wall time", "a sleeping program is stopped", "sleep 60", Limit::wall},
      {"memory", "a program that grows is stopped", "tail /dev/zero", Limit::memory},
      {"stack", "it may use the whole memory limit", "(($(ulimit -s) > 16384)) && echo fine",
       Limit::none, "fine"},
      {"output", "endless output is stopped", "yes", Limit::output},
      {"folder", "it cannot grow past its size", "head -c 2M /dev/zero >file || echo fine",
       Limit::none, "fine"},
      {"processes", "their number is limited",
       "seq 20 | xargs -P 20 -n 1 sh -c 'sleep 0.01 & sleep 0.01 & wait' || echo fine", Limit::none,
       "fine"}};
}

void try_sandbox(Worker& worker, Findings& findings) {
  const Listener listener("127.0.0.1:0");
  for (const Trial& trial :
       trials(worker.store().root(), listener.url.substr(listener.url.rfind(':') + 1))) {
    const Allowance allowance{trial.limit == Limit::cpu ? 100ms : 10s, MiB(16), MiB(1)};
    sandbox::Request request = make_request({"/bin/bash", "-c", trial.script}, allowance);
    request.limits.files = MiB(1);
    request.limits.processes = 4;
    if (trial.limit == Limit::wall) request.limits.wall = 200ms;
    const Run run = worker.run(request, Output::to_file);
    if (run.usage.exceeded == trial.limit &&
        (trial.says.empty() || trimmed(Mapping(run.output).text()) == trial.says)) {
      findings.add("ok", trial.name, trial.promise);
    } else {
      findings.add("FAIL", trial.name,
                   fmt::format("expected that {}, but the trial {}\nfix: use Linux 5.14 or later, "
                               "and the default sandbox.visible",
                               trial.promise, describe_failure(run, allowance)));
    }
  }
}

void try_language(Worker& worker, const Language& language, Findings& findings) {
  if (const auto obstacle = language.obstacle(); obstacle || language.probe.empty()) {
    findings.add("note", language.id, obstacle.value_or("not tried: it has no `probe`"));
    return;
  }
  Problem sum;
  sum.limits.run = {10s, MiB(64), MiB(1)};
  sum.tests = {{"sum", 0, worker.store().put("20 22\n"), worker.store().put("42\n")}};
  const Report report = judge(worker, {sum, single_file(worker.store(), language, language.probe)});
  if (report.verdict == Verdict::AC) {
    findings.add("ok", language.id, report.compile.compiler);
    return;
  }
  std::string detail = report.fault + report.compile.log;
  for (const TestResult& test : report.tests) detail += test.message + "\n" + test.errors;
  findings.add("FAIL", language.id,
               fmt::format("{}: {}\nfix: reinstall {}, or add the folders that it needs to the "
                           "language's `visible`",
                           in_words(report.verdict), trimmed(excerpt(detail, 1000)),
                           language.package.empty() ? language.name : language.package));
}

}  // namespace

Exit doctor_command(const Options& options) {
  const Config config = load_config(options);
  // An empty store, so that nothing passes only because it was once compiled. Its name is fixed
  // because a restart for delegation runs no destructor.
  const fs::path folder = FileStore(cache_folder()).scratch() / fmt::format("doctor-{}", getpid());
  const FileStore store(folder);
  Findings findings(options.json);
  try {
    Machine machine(config, store, {}, 1);
    const sandbox::Cgroups& cgroups = machine.cgroups();
    if (cgroups.obstacle().empty()) {
      findings.add("ok", "sandbox", fmt::format("limits from {}", name(cgroups.parents().backend)));
    } else {
      findings.add(
          "note", "sandbox",
          fmt::format("no cgroup ({}), so memory is polled\nfor exact limits: run as root, "
                      "or in a systemd login session or a unit with Delegate=yes",
                      cgroups.obstacle()));
    }
    machine.pool().run([&](Worker& worker) {
      try_sandbox(worker, findings);
      for (const Language& language : config.languages.all()) {
        if (language.offered()) try_language(worker, language, findings);
      }
    });
  } catch (const std::runtime_error& error) {
    findings.add("FAIL", "sandbox", error.what());
  }
  fs::remove_all(folder);
  return findings.finish();
}

}  // namespace gavel::cli
