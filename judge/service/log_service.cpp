#include "judge/service/log_service.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/service/accounts.hpp"
#include "judge/store/courses.hpp"

namespace gavel {

std::map<std::string, std::string> LogService::zones_by_course() const {
  std::map<std::string, std::string> zones{{"", own_zone()}};
  for (const Course& course : store::list_courses(database_)) zones[course.id] = course.time_zone;
  return zones;
}

store::SubmissionFilter LogService::resolve(const Caller& user, const Selection& selection) const {
  store::SubmissionFilter filter = selection.filter;
  if (selection.user) {
    if (!user.grades_anything() && lowered(*selection.user) != lowered(user.name)) {
      throw Error("students see only their own submissions", Error::Kind::forbidden);
    }
    filter.user_id = find_account(database_, *selection.user).id;
  }
  if (filter.course) access_.grant(user, Subject::course, *filter.course);
  if (filter.assignment) {
    const Grant grant =
        access_.grant(user, Subject::assignment, std::to_string(*filter.assignment));
    filter.course = filter.course.value_or(grant.course->id);
  }
  // A page that lists one person's attempts has been let in already, maybe to a withdrawn problem.
  if (filter.problem && !selection.filter.user_id)
    access_.grant(user, Subject::problem, *filter.problem);
  if (filter.language) languages_.get(*filter.language);
  if (filter.verdict && !parse_verdict(*filter.verdict)) {
    throw Error("a verdict is one of AC, WA, PE, TLE, MLE, OLE, RE, CE, JE");
  }
  constexpr std::array<std::string_view, 3> kStatuses{"queued", "judging", "done"};
  if (filter.status) choice_among(kStatuses, *filter.status, "status");
  const auto time = [&](const std::string& text) {
    return parse_time(text, zones_by_course().at(filter.course.value_or("")));
  };
  using std::chrono::minutes;
  if (selection.from) filter.from = time(*selection.from);
  if (selection.until) filter.until = floor<minutes>(time(*selection.until)) + minutes(1);
  return filter;
}

json::object LogService::list(const Caller& user, const Selection& selection,
                              std::int64_t limit) const {
  store::Ids ids = store::search_submissions(
      database_, access_.visible_parts(user, resolve(user, selection)), limit + 1);
  json::object view;
  if (cut_to({0, limit}, ids)) view["next_before"] = ids.back();
  const auto submissions = store::find_submissions(database_, ids);
  const auto zones = zones_by_course();
  view["submissions"] = list_view(submissions, [&](const store::Submission& submission) {
    json::object row = submission_view(submission);
    row["time_zone"] = zones.at(submission.course);
    return row;
  });
  return view;
}

store::Ids LogService::all_of(const std::vector<store::SubmissionFilter>& parts) const {
  store::Ids ids = store::search_submissions(database_, parts, kLargestSelection + 1);
  if (std::ssize(ids) > kLargestSelection) {
    throw Error(fmt::format("the filter leaves more than {} submissions; narrow it, as to one "
                            "assignment",
                            kLargestSelection),
                Error::Kind::too_large);
  }
  return ids;
}

Download LogService::save(const Caller& user, const Selection& selection, const Export& how) const {
  const auto submissions = store::find_submissions(
      database_, all_of(access_.visible_parts(user, resolve(user, selection))));
  const auto zones = zones_by_course();
  const auto number = [](std::int64_t value) {
    return value == 0 ? Cell() : Cell(static_cast<double>(value));
  };
  Table table{how.heading({"Submission", "Time", "Student ID", "Name", "Course", "Assignment",
                           "Problem", "Version", "Language", "Verdict", "Score", "Days late"})};
  table.reserve(submissions.size() + 1);
  for (const store::Submission& each : submissions) {
    table.push_back({number(each.id), local_time(each.submitted, zones.at(each.course), "%F %T%Ez"),
                     each.user, each.full_name, each.course, number(each.assignment), each.problem,
                     number(each.version), each.language,
                     each.result ? std::string(code(each.result->verdict)) : each.status,
                     cell_of(each.result ? each.result->score : std::nullopt),
                     number(each.due ? days_late(*each.due, each.submitted) : 0)});
  }
  return how.save(table, "submissions");
}

json::object LogService::choices(const Caller& user, const Selection& selection) const {
  const std::vector<Course> courses = access_.visible_courses(user);
  auto assignment = store::find_assignment(database_, selection.filter.assignment.value_or(0));
  if (assignment && !access_.may_see(user, *assignment)) assignment.reset();
  const std::string chosen = selection.filter.course.value_or(assignment ? assignment->course : "");
  json::object view{{"courses", list_view(courses, course_view)}};
  const auto course = std::ranges::find(courses, chosen, &Course::id);
  if (course != courses.end()) view["course"] = course_view(*course);
  view["assignments"] = list_view(
      access_.visible_assignments(user, courses.size() == 1 ? courses[0].id : chosen),
      [](const Assignment& each) { return json::object{{"id", each.id}, {"title", each.title}}; });
  return view;
}

}  // namespace gavel
