#include "judge/service/course_service.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/model/error.hpp"
#include "judge/model/names.hpp"
#include "judge/model/text.hpp"
#include "judge/service/audit.hpp"
#include "judge/service/grade_views.hpp"
#include "judge/store/courses.hpp"

namespace gavel {
namespace {

// An overview leaves out what was due longer ago, unless it can still earn points.
constexpr std::chrono::days kRecent{14};

Course filled_in(const Course& given, Course course) {
  if (!trimmed(given.title).empty()) course.title = checked_line(given.title, "title");
  if (!given.time_zone.empty()) check_zone(course.time_zone = given.time_zone);
  return course;
}

}  // namespace

json::object CourseService::list(const Caller& user) const {
  return {{"courses", list_view(access_.visible_courses(user), [&](const Course& course) {
             json::object view = course_view(course);
             view["role"] = name(*user.role_in(course.id));
             return view;
           })}};
}

json::object CourseService::assignment_row(const Caller& user, const Assignment& assignment) const {
  const bool student = user.role_in(assignment.course) == Role::student;
  const Work work =
      student ? store::find_work(database_, assignment.id, {user.id}).at(user.id) : Work();
  json::object view = assignment_summary(assignment, work.extension);
  view["problem_count"] = assignment.tasks.size();
  if (!student) return view;
  view["points"] = points_view(total_points(assignment, work));
  view["solved_count"] = std::ranges::count_if(assignment.tasks, [&](const Task& task) {
    return work.credits.contains(task.problem) && work.credits.at(task.problem).solved;
  });
  if (assignment.wants_report && !work.reported) view["report_missing"] = true;
  return view;
}

json::object CourseService::overview(const Caller& user) const {
  std::multimap<std::string, json::object> due;
  std::multimap<std::string, json::object, std::greater<>> past;
  for (const Course& course : access_.visible_courses(user)) {
    if (!user.courses.contains(course.id)) continue;
    for (const Assignment& assignment : access_.visible_assignments(user, course.id)) {
      json::object row = assignment_row(user, assignment);
      row["course"] = course_view(course);
      const std::string time(row.at("due_at").as_string());
      if (row.at("state") == "open" || row.at("state") == "upcoming") {
        due.emplace(time, std::move(row));
      } else if (time > iso_time(now() - kRecent) ||
                 (row.at("state") == "late" && assignment.late_percent > 0)) {
        past.emplace(time, std::move(row));
      }
    }
  }
  const auto row_of = [](const auto& entry) { return entry.second; };
  json::object view = list(user);
  add_fields(view, {{"due", list_view(due, row_of)}, {"past", list_view(past, row_of)}});
  return view;
}

json::object CourseService::show(const Grant& grant) const {
  json::object view{{"course", course_view(*grant.course)}, {"role", name(grant.role)}};
  double points = 0;
  double most = 0;
  view["assignments"] = list_view(access_.visible_assignments(grant.user, grant.course->id),
                                  [&](const Assignment& each) {
                                    json::object row = assignment_row(grant.user, each);
                                    if (row.contains("points"))
                                      points += row.at("points").to_number<double>();
                                    most += each.max_points();
                                    return row;
                                  });
  view["max_points"] = points_view(hundredths(most));
  if (grant.staff()) {
    view["student_count"] = store::count_students(database_, grant.course->id);
  } else {
    view["points"] = points_view(hundredths(points));
  }
  return view;
}

json::object CourseService::add(const Caller& user, const Course& given) const {
  check_id(given.id);
  const Course course = filled_in(given, {given.id, given.id, own_zone()});
  Audited change(database_, user.id, course.id);
  if (!store::add_course(database_, course)) {
    throw Error(fmt::format("a course named {} exists; choose another id", course.id),
                Error::Kind::conflict);
  }
  store::put_member(database_, course.id, {user.id, user.name, Role::instructor, user.full_name});
  change.commit("course_added", course_view(course));
  return course_view(course);
}

json::object CourseService::change(const Grant& grant, const Course& given) const {
  const Course course = filled_in(given, *grant.course);
  Audited change(database_, grant);
  store::update_course(database_, course);
  change.commit("course_changed", course_view(course));
  return course_view(course);
}

}  // namespace gavel
