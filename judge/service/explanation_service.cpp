#include "judge/service/explanation_service.hpp"

#include <algorithm>
#include <boost/json/parse.hpp>

#include "judge/explain/explain.hpp"
#include "judge/store/studies.hpp"

namespace gavel {

std::vector<Study> ExplanationService::applicable(const Grant& grant) const {
  // Its verdict may have come since the grant was made.
  const store::Submission submission =
      store::find_submission(database_, grant.submission->id).value();
  const Config& config = pool_.site().config;
  const auto language =
      std::ranges::find(config.languages.all(), submission.language, &Language::id);
  if (!submission.result || language == config.languages.all().end() || !config.explanations)
    return {};
  std::vector<Study> studies = studies_for(*problems_.version(submission.version_id), *language,
                                           submission.result->verdict, true);
  std::erase_if(studies, [&](Study study) { return !grant.studies.contains(study); });
  return studies;
}

json::object ExplanationService::show(const Grant& grant) const {
  const std::vector<Study> studies = applicable(grant);
  const auto results = store::explanations_of(database_, grant.submission->judging_id);
  json::object view;
  const auto list = [&](const char* key, Study study) {
    view.emplace(key, json::array()).first->value().as_array().emplace_back(name(study));
  };
  for (const Study study : studies) {
    if (!results.contains(study)) {
      list("offered", study);
    } else if (const auto& result = results.at(study)) {
      add_fields(view, json::parse(*result).as_object());
    } else {
      list("pending", study);
    }
  }
  return view;
}

json::object ExplanationService::request(const Grant& grant) const {
  store::queue_explanations(database_, grant.submission->judging_id, applicable(grant));
  pool_.wake_background();
  return show(grant);
}

}  // namespace gavel
