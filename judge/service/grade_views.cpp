#include "judge/service/grade_views.hpp"

#include <fmt/core.h>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel {
namespace {

json::object criterion_view(const Criterion& criterion) {
  return {{"id", criterion.id},
          {"name", criterion.name},
          {"max_points", points_view(criterion.points)},
          {"for_report", criterion.for_report}};
}

json::object task_view(const Task& task) {
  return {{"problem", task.problem}, {"max_points", points_view(task.points)}};
}

}  // namespace

json::object assignment_summary(const Assignment& assignment,
                                const std::optional<Timestamp>& extension) {
  const Timestamp time = now();
  const Timestamp due = due_for(assignment, extension);
  const double penalty = penalty_percent(assignment, due, time);
  json::object view{{"id", assignment.id},
                    {"title", assignment.title},
                    {"opens_at", iso_time(assignment.opens)},
                    {"due_at", iso_time(due)},
                    {"state", time < assignment.opens     ? "upcoming"
                              : days_late(due, time) == 0 ? "open"
                              : penalty < 100             ? "late"
                                                          : "closed"},
                    {"max_points", points_view(hundredths(assignment.max_points()))}};
  if (penalty > 0) view["penalty_percent"] = points_view(penalty);
  if (due != assignment.due) view["extended"] = true;
  return view;
}

json::object assignment_view(const Assignment& assignment) {
  json::object view = assignment_summary(assignment);
  add_fields(view, {{"description", assignment.description},
                    {"late_percent", points_view(assignment.late_percent)},
                    {"counting", name(assignment.counting)},
                    {"feedback", name(assignment.feedback)},
                    {"languages", texts_view(assignment.languages)},
                    {"wants_report", assignment.wants_report},
                    {"explanations",
                     list_view(assignment.studies, [](Study study) { return name(study); })},
                    {"problems", list_view(assignment.tasks, task_view)},
                    {"rubric", list_view(assignment.rubric, criterion_view)}});
  return view;
}

json::object member_view(const store::Member& member) {
  return {{"user", member.user}, {"full_name", member.full_name}, {"section", member.section}};
}

json::object task_grade(const Task& task, const Work& work) {
  json::object view = task_view(task);
  add_points(view, "points", points_for(task, work));
  if (const auto found = work.credits.find(task.problem); found != work.credits.end()) {
    const Credit& credit = found->second;
    view["attempts"] = credit.attempts;
    view["progress"] = credit.solved ? "solved" : "tried";
    if (credit.submission != 0) view["submission"] = credit.submission;
    if (credit.late_percent > 0) view["penalty_percent"] = points_view(credit.late_percent);
  }
  if (const auto found = work.overrides.find(task.problem); found != work.overrides.end()) {
    view["override_reason"] = found->second.note;
    view["earned_points"] = points_view(earned_points(task, work).value_or(0));
  }
  return view;
}

json::object criterion_grade(const Assignment& assignment, const Criterion& criterion,
                             const Work& work) {
  json::object view = criterion_view(criterion);
  if (const auto points = points_for(assignment, criterion, work)) {
    const Ruling& mark = work.marks.at(criterion.id);
    view["points"] = points_view(*points);
    view["mark"] = points_view(mark.points);
    if (*points != hundredths(mark.points)) view["late"] = true;
    add_text(view, "note", mark.note);
  }
  return view;
}

store::Member find_student(Database& database, const std::string& course, const std::string& name) {
  const auto member = store::find_member(database, course, std::string(trimmed(name)));
  if (!member || member->role != Role::student) {
    throw Error(fmt::format("this course has no student {}", excerpt(name, 80)),
                Error::Kind::not_found);
  }
  return *member;
}

store::Ids ids_of(const std::vector<store::Member>& members) {
  store::Ids ids;
  ids.reserve(members.size());
  for (const store::Member& member : members) ids.push_back(member.user_id);
  return ids;
}

}  // namespace gavel
