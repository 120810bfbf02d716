#include "judge/queue/dispatcher.hpp"

#include "judge/base/log.hpp"
#include "judge/explain/explain.hpp"
#include "judge/grading/compile.hpp"
#include "judge/grading/pipeline.hpp"
#include "judge/store/assignments.hpp"

namespace gavel {
namespace {

// After the database has refused a write, as on a full disk.
constexpr std::chrono::seconds kPause{1};

}  // namespace

std::string worker_name(std::size_t index) {
  return "local-" + std::to_string(index + 1);
}

Source submitted_source(const Worker& worker, const Problem& problem, const std::string& language,
                        const store::SourceFile& file) {
  return single_file(worker.store(), worker.config().languages.get(language), file.text,
                     problem.supplements.empty() ? "" : file.filename);
}

Dispatcher::Dispatcher(Database& database, store::Problems& problems, Pool& pool, Live& live)
    : database_(database),
      problems_(problems),
      pool_(pool),
      live_(live),
      explainer_(database, problems, pool) {
  if (const int count = store::requeue_unfinished(database))
    log_info("requeued", {{"count", count}});
  pool.set_feed([this](Worker& worker, std::size_t index) { return judge_next(worker, index); });
}

Dispatcher::~Dispatcher() {
  stopping_ = true;
  pool_.stop();
  try {
    store::requeue_unfinished(database_);
  } catch (const std::exception& error) {
    log_error("database_failed", {{"cause", error.what()}});  // the next start does it
  }
}

bool Dispatcher::judge_next(Worker& worker, std::size_t index) {
  try {
    const auto lease = store::take_judging(database_, worker_name(index));
    if (!lease) return false;
    const Timestamp start = now();
    live_.start(lease->judging_id);
    const Report report = judge_leased(worker, *lease);
    store_result(*lease, report);
    live_.finish(lease->judging_id);

    if (report.verdict == Verdict::JE) {
      log_error("judge_error", {{"submission", lease->submission_id}, {"cause", report.fault}});
    }
    log_info("judged", {{"submission", lease->submission_id},
                        {"verdict", code(report.verdict)},
                        {"tests", report.tests.size()},
                        {"worker", index + 1},
                        {"ms", (now() - start).count()}});
  } catch (const sandbox::Interrupted&) {
    return false;
  } catch (const std::exception& error) {
    log_error("database_failed", {{"cause", error.what()}});
    std::this_thread::sleep_for(kPause);
  }
  return true;
}

// Only onto a new version: a rejudge on the same one is meant to run everything again.
void Dispatcher::carry_over_passes(Worker& worker, const store::Lease& lease,
                                   const Job& job) const {
  const std::vector<store::Judging> earlier = store::list_judgings(database_, lease.submission_id);
  if (earlier.empty() || earlier[0].version_id == lease.version_id) return;
  const Report report = store::report_of(database_, earlier[0]);
  const Languages& languages = worker.config().languages;
  if (report.compile.compiler != compiler_version(worker, languages.get(lease.language))) return;
  carry_over(languages, *problems_.version(earlier[0].version_id), report, job);
}

Report Dispatcher::judge_leased(Worker& worker, const store::Lease& lease) {
  try {
    const auto problem = problems_.version(lease.version_id);
    Outcomes known;
    const Job job{.problem = *problem,
                  .source = submitted_source(worker, *problem, lease.language,
                                             {lease.filename, lease.source}),
                  .outcomes = &known};
    if (lease.rejudging) carry_over_passes(worker, lease, job);
    return judge(worker, job, [&](const TestResult& test) { live_.add(lease.judging_id, test); });
  } catch (const sandbox::Interrupted&) {
    throw;
  } catch (const std::exception& error) {
    return {.verdict = Verdict::JE, .fault = error.what()};
  }
}

std::vector<Study> Dispatcher::studies_after(const store::Lease& lease,
                                             const Report& report) const {
  const Config& config = pool_.site().config;
  if (!config.explanations || lease.rejudging || report.verdict == Verdict::JE) return {};
  std::vector<Study> studies =
      studies_for(*problems_.version(lease.version_id), config.languages.get(lease.language),
                  report.verdict, false);
  if (studies.empty()) return {};
  const auto submission = store::find_submission(database_, lease.submission_id);
  if (const auto assignment = store::find_assignment(database_, submission->assignment)) {
    std::erase_if(studies,
                  [&](Study study) { return !assignment->shown_studies().contains(study); });
  }
  return studies;
}

void Dispatcher::store_result(const store::Lease& lease, const Report& report) {
  while (!stopping_) {
    try {
      Transaction transaction(database_);
      if (store::finish_judging(database_, lease, report)) {
        store::queue_explanations(database_, lease.judging_id, studies_after(lease, report));
      }
      transaction.commit();
      return;
    } catch (const std::runtime_error& error) {
      log_error("database_failed", {{"submission", lease.submission_id}, {"cause", error.what()}});
      std::this_thread::sleep_for(kPause);
    }
  }
  throw sandbox::Interrupted();
}

}  // namespace gavel
