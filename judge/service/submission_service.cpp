#include "judge/service/submission_service.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/base/base64.hpp"
#include "judge/base/log.hpp"
#include "judge/grading/pipeline.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/service/difference.hpp"
#include "judge/store/courses.hpp"
#include "judge/store/judgings.hpp"

namespace gavel {
namespace {

bool allows(const std::vector<std::string>& languages, const std::string& id) {
  return languages.empty() || std::ranges::count(languages, id) > 0;
}

// The one that is named, or else the likeliest.
const store::Setting* choose(const std::vector<store::Setting>& settings,
                             std::optional<std::int64_t> named) {
  const auto found = std::ranges::find(settings, named, &store::Setting::assignment);
  return found != settings.end() ? &*found : settings.empty() ? nullptr : settings.data();
}

void check_choice(const std::vector<store::Setting>& settings, const SubmitRequest& request) {
  std::vector<std::string> open;
  for (const store::Setting& each : settings) {
    if (each.assignment == request.assignment) return;
    if (each.role == Role::student && days_late(each.due, request.received) == 0) {
      open.push_back(std::to_string(each.assignment));
    }
  }
  if (request.assignment) {
    throw Error(fmt::format("there is no assignment {} with this problem that is open to you",
                            *request.assignment),
                Error::Kind::not_found);
  }
  if (open.size() > 1) {
    throw Error(fmt::format("this problem is in the assignments {}; name one with --assignment",
                            joined(open)));
  }
}

}  // namespace

Audience audience_of(const Grant& grant) {
  return {grant.staff(), grant.disclosure};
}

store::Judging judging_of(Database& database, const Grant& grant, std::optional<std::int64_t> id) {
  const store::Submission& submission = *grant.submission;
  const std::vector<store::Judging> judgings = store::list_judgings(database, submission.id);
  const auto found =
      std::ranges::find(judgings, id.value_or(submission.judging_id), &store::Judging::id);
  if (found == judgings.end() || (found->id != submission.judging_id && !grant.staff())) {
    throw Error("there is no such judging yet", Error::Kind::not_found);
  }
  return *found;
}

json::object SubmissionService::submit(const Caller& user, const SubmitRequest& request) const {
  const Config& config = pool_.site().config;
  const Grant grant = access_.grant(user, Subject::problem, request.problem);
  const store::ProblemEntry& entry = *grant.problem;
  const Language& language = config.languages.choose(request.language, request.filename);
  admit(*problems_.version(entry.version_id), language, request.source);

  store::NewSubmission submission{user.id,     entry.id,       entry.version_id,
                                  language.id, request.source, excerpt(request.filename, 255)};
  submission.time = request.received;
  const std::vector<store::Setting> settings = access_.settings_of(user, entry.id);
  check_choice(settings, request);
  if (const store::Setting* setting = choose(settings, request.assignment)) {
    submission.course = setting->course;
    if (setting->role == Role::student) submission.assignment = setting->assignment;
  }
  if (const auto assignment = store::find_assignment(database_, submission.assignment);
      assignment && !allows(assignment->languages, language.id)) {
    throw Error(fmt::format("this assignment takes only {}", joined(assignment->languages)));
  }

  const auto id = store::add_submission(
      database_, submission,
      grant.staff() ? std::nullopt : std::optional(config.submissions_per_minute));
  if (!id) {
    throw Error(fmt::format("the limit is {} submissions a minute; try again shortly",
                            config.submissions_per_minute),
                Error::Kind::too_often);
  }
  log_info(
      "submitted",
      {{"submission", *id}, {"user", user.name}, {"problem", entry.id}, {"language", language.id}});
  pool_.wake();
  return show(access_.grant(user, Subject::submission, std::to_string(*id)));
}

json::object SubmissionService::choices(const Grant& grant,
                                        std::optional<std::int64_t> named) const {
  const auto problem = problems_.version(grant.problem->version_id);
  const std::vector<store::Setting> settings = access_.settings_of(grant.user, grant.problem->id);
  const store::Setting* chosen = choose(settings, named);
  std::vector<std::string> allowed;
  json::object view;
  view["assignments"] = list_view(settings, [&](const store::Setting& setting) {
    const Assignment assignment = store::find_assignment(database_, setting.assignment).value();
    if (&setting == chosen && setting.role == Role::student) allowed = assignment.languages;
    json::object row{{"id", assignment.id},
                     {"title", assignment.title},
                     {"course", course_view(store::find_course(database_, setting.course).value())},
                     {"due_at", iso_time(setting.due)},
                     {"chosen", &setting == chosen}};
    if (const double penalty = penalty_percent(assignment, setting.due, now()); penalty > 0) {
      row["penalty_percent"] = points_view(penalty);
    }
    return row;
  });
  json::array& offered = view["languages"].emplace_array();
  for (const json::value& language : languages()) {
    const std::string id(language.at("id").as_string());
    if (allows(allowed, id) && allows(problem->languages, id)) offered.push_back(language);
  }
  return view;
}

json::array SubmissionService::languages() const {
  json::array found;
  for (const Language& language : pool_.site().config.languages.all()) {
    if (!language.offered() || language.obstacle()) continue;
    found.push_back({{"id", language.id},
                     {"name", language.name},
                     {"extensions", texts_view(language.extensions)}});
  }
  return found;
}

json::object SubmissionService::progress(const Grant& grant) const {
  // In this order: a judging leaves `live_` only after its result is in the database.
  const Live::State state = live_.state(grant.submission->judging_id);
  Grant fresh = grant;
  const store::Submission& submission =
      fresh.submission.emplace(store::find_submission(database_, grant.submission->id).value());
  if (submission.result) return show(fresh);

  const auto problem = problems_.version(submission.version_id);
  json::object view = submission_view(submission);
  view["revision"] = state.revision;
  view["total_tests"] = problem->tests.size();
  view["limits"] = limits_view(problem->allowance_for(submission.language));
  if (submission.status == "queued") {
    const QueuePlaces::Place place = places_.of(submission.judging_id);
    add_fields(view, {{"queue_length", place.length}, {"queue_position", place.position}});
  }
  view["tests"] = tests_view(state.tests, audience_of(grant));
  return view;
}

json::object SubmissionService::show(const Grant& grant, std::optional<std::int64_t> named) const {
  const store::Submission& submission = *grant.submission;
  if (!submission.result) return progress(grant);
  const store::Judging judging = judging_of(database_, grant, named);
  json::object view = submission_view(submission);
  for (const char* key : {"score", "max_score"}) view.erase(key);
  add_fields(view, report_view(store::report_of(database_, judging), audience_of(grant)));
  view["problem_version"] = judging.version;
  if (!grant.staff()) return view;
  view["worker"] = judging.worker;
  view["judging"] = judging.id;
  view["judgings"] =
      list_view(store::list_judgings(database_, submission.id), [&](const store::Judging& each) {
        json::object row = result_view(each.result);
        add_fields(row, {{"id", each.id},
                         {"problem_version", each.version},
                         {"finished_at", iso_time(each.finished)},
                         {"holds", each.id == submission.judging_id}});
        if (each.rejudge != 0) row["rejudge"] = each.rejudge;
        return row;
      });
  return view;
}

json::object SubmissionService::source(const Grant& grant) const {
  const std::string text = store::source_of(database_, grant.submission->id).text;
  return {{"source", readable(text)}, {"source_base64", to_base64(text)}};
}

json::object SubmissionService::compare(const Grant& grant, std::int64_t other) const {
  store::Submission older =
      *access_.grant(grant.user, Subject::submission, std::to_string(other)).submission;
  store::Submission newer = *grant.submission;
  if (older.id > newer.id) std::swap(older, newer);
  json::object view = source_difference(store::source_of(database_, older.id).text,
                                        store::source_of(database_, newer.id).text);
  add_fields(view, {{"older", submission_view(older)}, {"newer", submission_view(newer)}});
  return view;
}

}  // namespace gavel
