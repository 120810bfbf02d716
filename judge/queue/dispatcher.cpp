#include "judge/queue/dispatcher.hpp"

#include "judge/base/log.hpp"
#include "judge/grading/compile.hpp"
#include "judge/grading/pipeline.hpp"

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
    : database_(database), problems_(problems), pool_(pool), live_(live) {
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

Report Dispatcher::judge_leased(Worker& worker, const store::Lease& lease) {
  try {
    const auto problem = problems_.version(lease.version_id);
    return judge(worker,
                 {*problem, submitted_source(worker, *problem, lease.language,
                                             {lease.filename, lease.source})},
                 [&](const TestResult& test) { live_.add(lease.judging_id, test); });
  } catch (const sandbox::Interrupted&) {
    throw;
  } catch (const std::exception& error) {
    return {.verdict = Verdict::JE, .fault = error.what()};
  }
}

void Dispatcher::store_result(const store::Lease& lease, const Report& report) {
  while (!stopping_) {
    try {
      store::finish_judging(database_, lease, report);
      return;
    } catch (const std::runtime_error& error) {
      log_error("database_failed", {{"submission", lease.submission_id}, {"cause", error.what()}});
      std::this_thread::sleep_for(kPause);
    }
  }
  throw sandbox::Interrupted();
}

}  // namespace gavel
