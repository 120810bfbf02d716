#include "judge/queue/dispatcher.hpp"

#include "judge/base/log.hpp"
#include "judge/grading/compile.hpp"

namespace gavel {
namespace {

// After a fault of the machine, which may need time to pass, as a full disk does.
constexpr std::chrono::milliseconds kPause{500};

}  // namespace

Source submitted_source(const Worker& worker, const Problem& problem, const std::string& language,
                        const store::SourceFile& file) {
  return single_file(worker.store(), worker.config().languages.get(language), file.text,
                     problem.supplements.empty() ? "" : file.filename);
}

Dispatcher::Dispatcher(const Desk& desk, bool judges)
    : desk_(desk), explainer_(desk.database, desk.problems, desk.pool) {
  if (!judges) return;
  desk.pool.set_feed(
      [this](Worker& worker, std::size_t index) { return judge_next(worker, index); });
}

Dispatcher::~Dispatcher() {
  stopping_ = true;
  desk_.pool.stop();
}

bool Dispatcher::judge_next(Worker& worker, std::size_t index) {
  try {
    const auto lease = store::take_judging(desk_.database, worker_name(index));
    if (!lease) return false;
    desk_.live.start(lease->judging_id);
    Report report = judge_leased(worker, *lease);
    hand_in(*lease, report);
    if (report.cause == Cause::problem || stopping_) return true;
  } catch (const std::exception& error) {
    log_error("database_failed", {{"cause", error.what()}});
  }
  std::this_thread::sleep_for(kPause);
  return true;
}

// Only onto a new version: a rejudge on the same one is meant to run everything again.
void Dispatcher::carry_over_passes(Worker& worker, const store::Lease& lease,
                                   const Job& job) const {
  const auto earlier = store::list_judgings(desk_.database, lease.submission_id);
  if (earlier.empty() || earlier[0].version_id == lease.version_id) return;
  const Report report = store::report_of(desk_.database, earlier[0]);
  const Languages& languages = worker.config().languages;
  if (report.compile.compiler != compiler_version(worker, languages.get(lease.language))) return;
  carry_over(languages, *desk_.problems.version(earlier[0].version_id), report, job);
}

Report Dispatcher::judge_leased(Worker& worker, const store::Lease& lease) {
  try {
    const auto problem = desk_.problems.version(lease.version_id);
    Outcomes known;
    const Job job{.problem = *problem,
                  .source = submitted_source(worker, *problem, lease.language,
                                             {lease.filename, lease.source}),
                  .outcomes = &known};
    if (lease.rejudging) carry_over_passes(worker, lease, job);
    return judge(worker, job,
                 [&](const TestResult& test) { desk_.live.add(lease.judging_id, test); });
  } catch (const sandbox::Interrupted&) {
    return report_of_interruption();
  } catch (const std::exception& error) {
    return blamed({}, error);
  }
}

// If the daemon stops first, its next start finds the lease.
void Dispatcher::hand_in(const store::Lease& lease, Report& report) {
  for (;;) {
    try {
      desk_.announce(lease, report, desk_.settle(lease, report));
      return;
    } catch (const std::runtime_error& error) {
      log_error("database_failed", {{"submission", lease.submission_id}, {"cause", error.what()}});
    }
    if (stopping_) return;
    std::this_thread::sleep_for(kPause);
  }
}

}  // namespace gavel
