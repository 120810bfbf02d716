#include "judge/queue/desk.hpp"

#include <fmt/core.h>

#include "judge/base/log.hpp"
#include "judge/explain/explain.hpp"
#include "judge/store/assignments.hpp"
#include "judge/store/submissions.hpp"

namespace gavel {

std::string worker_name(std::size_t index) {
  return fmt::format("{}{}", kLocalWorker, index + 1);
}

Report report_of_lost_worker() {
  return {.fault = "its worker was lost", .cause = Cause::machine};
}

Report report_of_interruption() {
  return {.fault = "its worker was stopped", .cause = Cause::circumstance};
}

Desk::Desk(Database& data, store::Problems& versions, Pool& workers, Live& progress,
           Metrics& counts)
    : database(data), problems(versions), pool(workers), live(progress), metrics(counts) {
  take_back(true);
}

void Desk::take_back(bool local_too) const {
  int count = 0;
  for (const store::Lease& lease : store::open_leases(database)) {
    const bool local = lease.worker.starts_with(kLocalWorker);
    if (local && !local_too) continue;
    // Only what ran here can have been the end of an earlier daemon.
    Report report = local ? report_of_lost_worker() : report_of_interruption();
    announce(lease, report, settle(lease, report));
    ++count;
  }
  if (count > 0) log_info("requeued", {{"count", count}});
}

std::vector<Study> Desk::studies_after(const store::Lease& lease, const Report& report) const {
  const Config& config = pool.site().config;
  if (!config.explanations || lease.rejudging || report.verdict == Verdict::JE) return {};
  std::vector<Study> studies =
      studies_for(*problems.version(lease.version_id), config.languages.get(lease.language),
                  report.verdict, false);
  if (studies.empty()) return {};
  const auto submission = store::find_submission(database, lease.submission_id);
  if (const auto assignment = store::find_assignment(database, submission->assignment)) {
    std::erase_if(studies,
                  [&](Study study) { return !assignment->shown_studies().contains(study); });
  }
  return studies;
}

Desk::Ending Desk::settle(const store::Lease& lease, Report& report) const {
  Transaction transaction(database);
  Ending ending = Ending::queued_again;
  if (report.cause == Cause::circumstance ||
      (report.cause == Cause::machine && store::count_failure(database, lease) < kMostFailures)) {
    store::give_back(database, lease);
  } else if (store::finish_judging(database, lease, report)) {
    store::queue_explanations(database, lease.judging_id, studies_after(lease, report));
    ending = Ending::done;
  } else {
    ending = Ending::stale;
  }
  transaction.commit();
  return ending;
}

void Desk::announce(const store::Lease& lease, const Report& report, Ending ending) const {
  if (ending == Ending::stale) return;
  live.finish(lease.judging_id);
  if (report.cause == Cause::machine) metrics.count_failure();
  if (ending == Ending::queued_again) {
    log_warning(
        "attempt_failed",
        {{"submission", lease.submission_id}, {"worker", lease.worker}, {"cause", report.fault}});
    pool.wake();
    return;
  }
  if (report.verdict == Verdict::JE) {
    log_error("judge_error", {{"submission", lease.submission_id}, {"cause", report.fault}});
  }
  const auto spent = now() - lease.started;
  if (!lease.rejudging) metrics.count_wait(lease.started - lease.submitted);
  metrics.count_verdict(report.verdict, spent);
  log_info("judged", {{"submission", lease.submission_id},
                      {"verdict", code(report.verdict)},
                      {"tests", report.tests.size()},
                      {"worker", lease.worker},
                      {"ms", spent.count()}});
}

}  // namespace gavel
