#include "judge/service/access.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/store/courses.hpp"

namespace gavel {
namespace {

std::int64_t number_in(const std::string& id) {
  std::int64_t number = 0;
  const auto [stop, error] = std::from_chars(id.data(), id.data() + id.size(), number);
  if (error != std::errc() || stop != id.data() + id.size()) {
    throw Error(fmt::format("`{}` is not a whole number", excerpt(id, 40)));
  }
  return number;
}

[[noreturn]] void deny_knowledge(Subject subject, const std::string& id) {
  constexpr std::array<const char*, 7> kMessages{"",
                                                 "there is no problem `{}`",
                                                 "there is no course `{}` that you belong to",
                                                 "there is no assignment {} that is open to you",
                                                 "there is no submission {} that you may see",
                                                 "there is no lab report {} that you may see",
                                                 "there is no rejudge {} that you may see"};
  throw Error(replaced(kMessages.at(static_cast<std::size_t>(subject)), "{}", excerpt(id, 80)),
              Error::Kind::not_found);
}

[[noreturn]] void forbid(Subject subject, Role least) {
  throw Error(least == Role::admin          ? "only admins may do this"
              : least == Role::grader       ? "only staff may do this"
              : subject == Subject::problem ? "only the problem's author, and instructors of a "
                                              "course in which the author set it, may change it"
                                            : "only instructors may do this",
              Error::Kind::forbidden);
}

bool is_open(Role role, Timestamp opens) {
  return role >= Role::grader || opens <= now();
}

// Whoever must solve a problem for a course is a student toward it, whatever else they are.
std::optional<Role> reading_role(const Caller& user, const store::ProblemEntry& problem,
                                 const std::vector<store::Setting>& settings) {
  bool studies = false;
  bool grades = user.is_staff();
  bool open = problem.published;
  for (const store::Setting& setting : settings) {
    if (setting.problem != problem.id) continue;
    (setting.role == Role::student ? studies : grades) = true;
    open = open || (setting.role == Role::student && is_open(setting.role, setting.opens));
  }
  if (user.role == Role::admin || user.id == problem.owner || (grades && !studies)) {
    return Role::grader;
  }
  return open ? std::optional(Role::student) : std::nullopt;
}

}  // namespace

std::optional<Role> Caller::role_in(const std::string& course) const {
  if (role == Role::admin) return role;
  const auto found = courses.find(course);
  return found == courses.end() ? std::nullopt : std::optional(found->second);
}

bool Caller::grades_anything() const {
  return is_staff() ||
         std::ranges::any_of(courses, [](const auto& in) { return in.second >= Role::grader; });
}

Grant Access::grant(const Caller& user, Subject subject, const std::string& id, Role least) const {
  Grant grant{user};
  const std::optional<Role> role = resolve(grant, subject, id);
  if (!role) deny_knowledge(subject, id);
  if (*role < least) forbid(subject, least);
  grant.role = *role;
  return grant;
}

std::optional<Role> Access::resolve(Grant& grant, Subject subject, const std::string& id) const {
  const Caller& user = grant.user;
  switch (subject) {
    case Subject::site:
      return std::max(user.role, user.grades_anything() ? Role::grader : Role::student);
    case Subject::problem: {
      grant.problem = problems_.find(id);
      if (!grant.problem) return std::nullopt;
      const auto role = reading_role(user, *grant.problem, store::settings_for(database_, user.id));
      return role == Role::grader && may_change(user, *grant.problem) ? Role::instructor : role;
    }
    case Subject::course:
      grant.course = store::find_course(database_, id);
      return grant.course ? user.role_in(id) : std::nullopt;
    case Subject::assignment: {
      grant.assignment = store::find_assignment(database_, number_in(id));
      if (!grant.assignment) return std::nullopt;
      const auto role = resolve(grant, Subject::course, grant.assignment->course);
      return may_see(user, *grant.assignment) ? role : std::nullopt;
    }
    case Subject::submission: {
      grant.submission = store::find_submission(database_, number_in(id));
      if (!grant.submission) return std::nullopt;
      const store::Submission& work = *grant.submission;
      if (work.course.empty() && user.is_staff() &&
          std::ranges::count(studied_problems(user), work.problem) == 0) {
        return user.role;
      }
      const auto role = role_toward_work(grant, work.user_id, work.course, work.assignment);
      if (role == Role::student) limit_feedback(grant);
      return role;
    }
    case Subject::report: {
      grant.report = store::find_lab_report(database_, number_in(id));
      if (!grant.report) return std::nullopt;
      const Assignment of = store::find_assignment(database_, grant.report->assignment).value();
      return role_toward_work(grant, grant.report->user_id, of.course, of.id);
    }
    case Subject::rejudge:
      grant.rejudge = store::find_rejudge(database_, number_in(id));
      if (!grant.rejudge || !may_see(user, *grant.rejudge)) return std::nullopt;
      grant.course = store::find_course(database_, grant.rejudge->course);
      return Role::grader;
  }
  return std::nullopt;
}

std::optional<Role> Access::role_toward_work(Grant& grant, std::int64_t author,
                                             const std::string& course,
                                             std::int64_t assignment) const {
  const auto role = resolve(grant, Subject::course, course);
  grant.assignment = store::find_assignment(database_, assignment);
  if (role >= Role::grader) return role;
  return author == grant.user.id ? std::optional(Role::student) : std::nullopt;
}

// While an exam runs, an old assignment with the same problem must not show more than it does.
void Access::limit_feedback(Grant& grant) const {
  const auto limit = [&](const Assignment& by) {
    grant.disclosure = std::min(grant.disclosure, by.feedback);
    std::erase_if(grant.studies, [&](Study study) { return !by.shown_studies().contains(study); });
  };
  if (grant.assignment) limit(*grant.assignment);
  for (const store::Setting& setting : settings_of(grant.user, grant.submission->problem)) {
    if (days_late(setting.due, now()) == 0)
      limit(*store::find_assignment(database_, setting.assignment));
  }
}

std::vector<std::string> Access::studied_problems(const Caller& user) const {
  std::vector<std::string> problems;
  if (user.role == Role::admin) return problems;
  for (const store::Setting& setting : store::settings_for(database_, user.id)) {
    if (setting.role == Role::student) problems.push_back(setting.problem);
  }
  return problems;
}

std::vector<store::ProblemEntry> Access::visible_problems(const Caller& user) const {
  const std::vector<store::Setting> settings = store::settings_for(database_, user.id);
  std::vector<store::ProblemEntry> problems = problems_.list();
  std::erase_if(problems, [&](const auto& each) { return !reading_role(user, each, settings); });
  return problems;
}

std::vector<Course> Access::visible_courses(const Caller& user) const {
  std::vector<Course> courses = store::list_courses(database_);
  std::erase_if(courses, [&](const Course& each) { return !user.role_in(each.id); });
  return courses;
}

std::vector<Assignment> Access::visible_assignments(const Caller& user,
                                                    const std::string& course) const {
  std::vector<Assignment> assignments = store::list_assignments(database_, course);
  std::erase_if(assignments, [&](const auto& each) { return !may_see(user, each); });
  return assignments;
}

bool Access::may_change(const Caller& user, const store::ProblemEntry& problem) const {
  if (user.role != Role::instructor) return user.role == Role::admin;
  const auto teaches = [&](const std::string& id) { return user.role_in(id) == Role::instructor; };
  if (problem.owner == 0) {
    return std::ranges::all_of(store::courses_using(database_, problem.id), teaches);
  }
  return problem.owner == user.id ||
         std::ranges::any_of(store::courses_keeping(database_, problem.id), teaches);
}

bool Access::may_set(const Caller& user, const store::ProblemEntry& problem) const {
  return problem.published || may_change(user, problem);
}

bool Access::may_see(const Caller& user, const Assignment& assignment) {
  const auto role = user.role_in(assignment.course);
  return role && is_open(*role, assignment.opens);
}

bool Access::may_see(const Caller& user, const store::Rejudge& rejudge) const {
  return user.role_in(rejudge.course) >= Role::grader ||
         (rejudge.course.empty() && user.is_staff() && rejudge.user == user.name);
}

std::vector<store::Setting> Access::settings_of(const Caller& user,
                                                const std::string& problem) const {
  std::vector<store::Setting> settings = store::settings_for(database_, user.id);
  std::erase_if(settings, [&](const auto& each) { return each.problem != problem; });
  // Staff rights in one course must not show the secret tests of work for another.
  const bool studies = std::ranges::count(settings, Role::student, &store::Setting::role) > 0;
  std::erase_if(settings, [&](const store::Setting& each) {
    return (studies && each.role != Role::student) || !is_open(each.role, each.opens);
  });
  // Those not yet due, the soonest first; then the others, the latest first.
  const auto first_open = std::ranges::find_if(
      settings, [time = now()](const auto& each) { return days_late(each.due, time) == 0; });
  std::reverse(settings.begin(), first_open);
  std::rotate(settings.begin(), first_open, settings.end());
  return settings;
}

std::vector<store::SubmissionFilter> Access::graded_parts(
    const Caller& user, const store::SubmissionFilter& wanted) const {
  std::vector<store::SubmissionFilter> parts;
  const auto add = [&](const std::string& course) {
    if (wanted.course.value_or(course) != course) return;
    parts.push_back(wanted);
    parts.back().course = course;
    if (course.empty()) parts.back().other_than = studied_problems(user);
  };
  for (const Course& course : visible_courses(user)) {
    if (user.role_in(course.id) >= Role::grader) add(course.id);
  }
  if (user.is_staff()) add("");
  return parts;
}

std::vector<store::SubmissionFilter> Access::visible_parts(
    const Caller& user, const store::SubmissionFilter& wanted) const {
  if (user.role == Role::admin || wanted.user_id == user.id) return {wanted};
  std::vector<store::SubmissionFilter> parts = graded_parts(user, wanted);
  if (!wanted.user_id) parts.emplace_back(wanted).user_id = user.id;
  return parts;
}

}  // namespace gavel
