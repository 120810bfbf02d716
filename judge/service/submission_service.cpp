#include "judge/service/submission_service.hpp"

#include <fmt/core.h>

#include "judge/base/base64.hpp"
#include "judge/base/log.hpp"
#include "judge/grading/pipeline.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/store/judgings.hpp"
#include "judge/store/users.hpp"

namespace gavel {

json::object SubmissionService::submit(const User& user, const SubmitRequest& request) const {
  const Config& config = pool_.site().config;
  const store::ProblemEntry entry = access_.find(user, request.problem);
  const Language& language = config.languages.choose(request.language, request.filename);
  admit(*problems_.version(entry.version_id), language, request.source);

  const auto id = store::add_submission(
      database_,
      {user.id, entry.id, entry.version_id, language.id, request.source,
       excerpt(request.filename, 255)},
      user.is_staff() ? std::nullopt : std::optional(config.submissions_per_minute));
  if (!id) {
    throw Error(fmt::format("the limit is {} submissions a minute; try again shortly",
                            config.submissions_per_minute),
                Error::Kind::too_often);
  }
  log_info(
      "submitted",
      {{"submission", *id}, {"user", user.name}, {"problem", entry.id}, {"language", language.id}});
  pool_.wake();
  return show(user, *id);
}

store::Submission SubmissionService::find(const User& user, std::int64_t id) const {
  auto submission = store::find_submission(database_, id);
  if (!submission || (submission->user_id != user.id && !user.is_staff())) {
    throw Error(fmt::format("there is no submission {}{}", id, user.is_staff() ? "" : " of yours"),
                Error::Kind::not_found);
  }
  return *std::move(submission);
}

json::object SubmissionService::show(const User& user, std::int64_t id) const {
  // Read first: a judging leaves `live_` only after its result is in the database.
  const Live::State progress = live_.state(id);
  const store::Submission submission = find(user, id);
  const Audience audience = user.is_staff() ? Audience::staff : Audience::student;
  json::object view = submission_view(submission);
  if (submission.report) {
    if (user.is_staff()) view["worker"] = submission.worker;
    for (auto& field : report_view(*submission.report, audience)) {
      view[field.key()] = std::move(field.value());
    }
    return view;
  }
  view["revision"] = progress.revision;
  view["total_tests"] = problems_.version(submission.version_id)->tests.size();
  if (submission.status == "queued") view["queue_length"] = store::queue_length(database_);
  json::array& tests = view["tests"].emplace_array();
  for (const TestResult& test : progress.tests) tests.emplace_back(test_view(test, audience));
  return view;
}

json::object SubmissionService::source(const User& user, std::int64_t id) const {
  const std::string text = store::source_of(database_, find(user, id).id);
  return {{"source", printable(replaced(without_byte_order_mark(text), "\r\n", "\n"))},
          {"source_base64", to_base64(text)}};
}

json::object SubmissionService::list(const User& user, store::SubmissionFilter filter,
                                     const std::optional<std::string>& author) const {
  const auto named = author ? store::user_named(database_, *author) : std::nullopt;
  if (!user.is_staff()) {
    if (author && (!named || named->id != user.id)) {
      throw Error("students see only their own submissions", Error::Kind::forbidden);
    }
    filter.user_id = user.id;
  } else if (author) {
    if (!named) throw Error("there is no user " + excerpt(*author, 80), Error::Kind::not_found);
    filter.user_id = named->id;
  }
  if (filter.problem) access_.find(user, *filter.problem);
  if (filter.language) pool_.site().config.languages.get(*filter.language);
  if (filter.verdict && !parse_verdict(*filter.verdict)) {
    throw Error("a verdict is one of AC, WA, PE, TLE, MLE, OLE, RE, CE, JE");
  }
  if (filter.status && filter.status != "queued" && filter.status != "judging" &&
      filter.status != "done") {
    throw Error("a status is one of queued, judging, done");
  }
  json::array found;
  for (const store::Submission& submission : store::list_submissions(database_, filter)) {
    found.emplace_back(submission_view(submission));
  }
  return {{"submissions", found}};
}

json::object SubmissionService::languages() const {
  json::array found;
  for (const Language& language : pool_.site().config.languages.all()) {
    if (!language.offered() || language.obstacle()) continue;
    found.push_back({{"id", language.id},
                     {"name", language.name},
                     {"extensions", texts_view(language.extensions)}});
  }
  return {{"languages", found}};
}

}  // namespace gavel
