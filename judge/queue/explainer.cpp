#include "judge/queue/explainer.hpp"

#include <algorithm>
#include <boost/json/serialize.hpp>

#include "judge/base/log.hpp"
#include "judge/explain/explain.hpp"
#include "judge/explain/strength.hpp"
#include "judge/queue/dispatcher.hpp"

namespace gavel {

Explainer::Explainer(Database& database, store::Problems& problems, Pool& pool)
    : database_(database), problems_(problems) {
  pool.set_background([this](Worker& worker, std::size_t) { return study_next(worker); });
}

Explainer::Key Explainer::key_of(const store::StudyJob& job) {
  return {job.study, job.study == Study::strength ? job.id : job.parent};
}

std::optional<store::StudyJob> Explainer::take() {
  const std::lock_guard lock(mutex_);
  for (const store::StudyJob& job : store::waiting_studies(database_, under_way_.size() + 1)) {
    if (under_way_.insert(key_of(job)).second) return job;
  }
  return std::nullopt;
}

boost::json::object Explainer::study(Worker& worker, const store::StudyJob& job) const {
  try {
    const auto problem = problems_.version(job.version_id);
    const auto submission = store::find_submission(database_, job.submission);
    const Source source = submission ? submitted_source(worker, *problem, submission->language,
                                                        store::source_of(database_, submission->id))
                                     : mutant_source(worker.store(), *problem, job.source);
    if (job.study == Study::strength) {
      return examine_suspect(worker, *problem, source);
    }
    const auto judgings = store::list_judgings(database_, job.submission);
    const auto judging = std::ranges::find(judgings, job.parent, &store::Judging::id);
    return explain(worker, *problem, source, store::report_of(database_, *judging), job.study);
  } catch (const std::runtime_error& error) {
    if (blamed({}, error).cause == Cause::circumstance) throw;  // it stays in the queue
    log_warning(
        "explanation_failed",
        {{"submission", job.submission}, {"study", name(job.study)}, {"cause", error.what()}});
    if (job.study == Study::strength) return {{"outcome", "failed"}};
    return {};
  }
}

bool Explainer::study_next(Worker& worker) {
  try {
    const auto job = take();
    if (!job) return false;
    const std::shared_ptr<void> release(nullptr, [&](void*) {
      const std::lock_guard lock(mutex_);
      under_way_.erase(key_of(*job));
    });
    const boost::json::object result = study(worker, *job);
    if (result.contains("input")) worker.store().flush();  // a hole names its blob
    store::finish_study(database_, *job, serialize(result));
    return true;
  } catch (const sandbox::Interrupted&) {
    return true;  // it stays in the queue
  } catch (const std::exception& error) {
    log_error("database_failed", {{"cause", error.what()}});
    return false;
  }
}

}  // namespace gavel
