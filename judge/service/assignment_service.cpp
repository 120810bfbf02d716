#include "judge/service/assignment_service.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "judge/markup/html.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/service/audit.hpp"
#include "judge/service/grade_views.hpp"
#include "judge/service/review_service.hpp"

namespace gavel {
namespace {

constexpr Bytes kLongestDescription = KiB(64);

json::object lab_report_row(const store::LabReport& report, Timestamp due) {
  json::object view{
      {"id", report.id}, {"filename", report.filename}, {"submitted_at", iso_time(report.time)}};
  if (const int days = days_late(due, report.time)) view["days_late"] = days;
  return view;
}

// Of an assignment that was changed, only what differs, as it was and as it is.
json::object changes(const std::optional<Assignment>& old, const Assignment& saved) {
  const json::object before = old ? assignment_view(*old) : json::object();
  json::object details{{"assignment", saved.id}};
  for (const auto& [key, value] : assignment_view(saved)) {
    if (key == "id" || key == "state" || key == "penalty_percent") continue;
    if (!old) {
      details[key] = value;
    } else if (before.at(key) != value) {
      details[key] = {{"from", before.at(key)}, {"to", value}};
    }
  }
  return details;
}

}  // namespace

void AssignmentService::add_titles(json::value& tasks) const {
  for (json::value& task : tasks.as_array()) {
    const auto entry = problems_.find(std::string(task.at("problem").as_string()));
    task.as_object()["titles"] = titles_view(*problems_.version(entry.value().version_id));
  }
}

std::optional<json::object> AssignmentService::work_behind(const Grant& grant) const {
  if (!grant.assignment || !access_.may_see(grant.user, *grant.assignment)) return std::nullopt;
  const auto author = store::find_member(
      database_, grant.course->id, grant.report ? grant.report->user : grant.submission->user);
  if (!author || author->role != Role::student) return std::nullopt;
  json::object view = work(*grant.assignment, *author);
  for (const json::value& task : json::array(view.at("problems").as_array())) {
    if (grant.submission && task.at("problem").as_string() == grant.submission->problem)
      view["task"] = task;
  }
  return view;
}

json::object AssignmentService::work(const Assignment& assignment,
                                     const store::Member& student) const {
  const Work work = store::find_work(database_, assignment.id, {student.user_id}).begin()->second;
  json::object view = assignment_summary(assignment, work.extension);
  add_fields(view, member_view(student));
  view["points"] = points_view(total_points(assignment, work));
  view["problems"] =
      list_view(assignment.tasks, [&](const Task& task) { return task_grade(task, work); });
  add_titles(view["problems"]);
  view["rubric"] = list_view(assignment.rubric, [&](const Criterion& criterion) {
    return criterion_grade(assignment, criterion, work);
  });
  view["reports"] = list_view(store::list_lab_reports(database_, assignment.id, student.user_id),
                              [&](const store::LabReport& report) {
                                return lab_report_row(report, due_for(assignment, work.extension));
                              });
  view["commented"] =
      list_view(store::commented_submissions(database_, assignment.id, student.user_id),
                [](std::int64_t id) { return id; });
  return view;
}

json::object AssignmentService::show(const Grant& grant,
                                     const std::optional<std::string>& student) const {
  const Assignment& assignment = *grant.assignment;
  if (!grant.staff() && student && lowered(*student) != lowered(grant.user.name)) {
    throw Error("students see only their own work", Error::Kind::forbidden);
  }
  json::object view = assignment_view(assignment);
  add_titles(view["problems"]);
  view["course"] = course_view(*grant.course);
  view["description_html"] = markdown_to_html(assignment.description);
  if (student || !grant.staff()) {
    view.erase("penalty_percent");
    add_fields(view, work(assignment, find_student(database_, assignment.course,
                                                   student.value_or(grant.user.name))));
    return view;
  }
  view["extensions"] =
      list_view(store::list_extensions(database_, assignment), [](const store::Extension& each) {
        return json::object{
            {"user", each.user}, {"full_name", each.full_name}, {"due_at", iso_time(each.due)}};
      });
  add_fields(view, review_queue(database_, grant));
  std::int64_t faults = 0;
  for (const store::Tally& tally : store::list_tallies(database_, assignment.id)) {
    if (tally.verdict == code(Verdict::JE)) faults += tally.count;
  }
  if (faults > 0) view["judge_error_count"] = faults;
  if (!store::search_submissions(database_, {{.assignment = assignment.id, .stale = true}}, 1)
           .empty()) {
    view["stale_verdicts"] = true;
  }
  return view;
}

json::array AssignmentService::offered_problems(const Grant& grant) const {
  json::array offered;
  for (const store::ProblemEntry& entry : access_.visible_problems(grant.user)) {
    if (!access_.may_set(grant.user, entry)) continue;
    offered.push_back({{"id", entry.id},
                       {"published", entry.published},
                       {"titles", titles_view(*problems_.version(entry.version_id))}});
  }
  return offered;
}

void AssignmentService::check_tasks(const Grant& grant, const Assignment& assignment) const {
  if (assignment.tasks.empty() && !assignment.wants_report) {
    throw Error("an assignment needs a problem or a lab report");
  }
  for (const Task& task : assignment.tasks) {
    if (assignment.task(task.problem) != &task) {
      throw Error(fmt::format("{} is listed twice", excerpt(task.problem, 80)));
    }
    const bool already_set = grant.assignment && grant.assignment->task(task.problem) != nullptr;
    const store::ProblemEntry entry =
        already_set ? problems_.find(task.problem).value()
                    : *access_.grant(grant.user, Subject::problem, task.problem).problem;
    if (!already_set && !access_.may_set(grant.user, entry)) {
      throw Error(fmt::format("{} is someone else's draft", task.problem), Error::Kind::forbidden);
    }
    const std::vector<std::string>& taken = problems_.version(entry.version_id)->languages;
    if (!taken.empty() && !assignment.languages.empty() &&
        std::ranges::find_first_of(taken, assignment.languages) == taken.end()) {
      throw Error(fmt::format("{} takes only {}", task.problem, joined(taken)));
    }
  }
}

void AssignmentService::check_rubric(const Assignment& old, Assignment& assignment) const {
  std::set<std::string> names;
  for (Criterion& line : assignment.rubric) {
    line.name = checked_line(line.name, "name");
    if (line.name.empty()) throw Error("each line of the rubric needs a name");
    if (!names.insert(line.name).second) throw Error(fmt::format("{} is listed twice", line.name));
    if (line.for_report && !assignment.wants_report) {
      throw Error(fmt::format("{} marks a lab report, but none is asked for", line.name));
    }
    if (line.id != 0 && (std::ranges::count(old.rubric, line.id, &Criterion::id) == 0 ||
                         std::ranges::count(assignment.rubric, line.id, &Criterion::id) > 1)) {
      throw Error(fmt::format("the rubric has no line {}", line.id));
    }
  }
  for (const Criterion& before : old.rubric) {
    auto kept = std::ranges::find(assignment.rubric, before.id, &Criterion::id);
    if (kept == assignment.rubric.end()) {
      kept = std::ranges::find_if(assignment.rubric, [&](const Criterion& line) {
        return line.id == 0 && line.name == before.name;
      });
    }
    const auto highest = store::highest_mark(database_, old.id, before.id);
    if (highest && (kept == assignment.rubric.end() || kept->points < *highest)) {
      throw Error(
          fmt::format("{} has marks of up to {}; change those first", before.name, *highest),
          Error::Kind::conflict);
    }
    if (kept != assignment.rubric.end()) kept->id = before.id;
  }
}

json::object AssignmentService::save(const Grant& grant, Assignment assignment) const {
  assignment.id = grant.assignment ? grant.assignment->id : 0;
  assignment.course = grant.course->id;
  assignment.title = checked_line(assignment.title, "title");
  assignment.description = readable(assignment.description);
  assignment.due = floor<std::chrono::minutes>(assignment.due);
  if (assignment.title.empty()) throw Error("`title` is missing");
  if (bytes(assignment.description.size()) > kLongestDescription) {
    throw Error(fmt::format("the description is larger than {}", in_words(kLongestDescription)),
                Error::Kind::too_large);
  }
  markdown_to_html(assignment.description);  // refuses now what could not be shown later
  if (assignment.due <= assignment.opens) throw Error("the deadline must come after the opening");
  for (const std::string& language : assignment.languages) languages_.get(language);
  check_tasks(grant, assignment);

  Audited change(database_, grant);
  const std::optional<Assignment> old = store::find_assignment(database_, assignment.id);
  check_rubric(old.value_or(Assignment()), assignment);
  for (const Task& task : assignment.tasks) {
    const auto highest = store::highest_override(database_, assignment.id, task.problem);
    if (highest > task.points) {
      throw Error(
          fmt::format("{} has marks of up to {}; change those first", task.problem, *highest),
          Error::Kind::conflict);
    }
    const store::ProblemEntry entry = problems_.find(task.problem).value();
    if (entry.owner == grant.user.id) store::entrust(database_, task.problem, assignment.course);
  }
  const Assignment saved =
      store::find_assignment(database_, store::save_assignment(database_, assignment)).value();
  change.commit(old ? "assignment_changed" : "assignment_added", changes(old, saved));
  return assignment_view(saved);
}

void AssignmentService::remove(const Grant& grant) const {
  Audited change(database_, grant);
  if (!store::remove_assignment(database_, grant.assignment->id)) {
    throw Error("this assignment holds students' work or marks, so it stays",
                Error::Kind::conflict);
  }
  change.commit("assignment_removed",
                {{"assignment", grant.assignment->id}, {"title", grant.assignment->title}});
}

void AssignmentService::extend(const Grant& grant, const std::string& name,
                               const std::optional<std::string>& text) const {
  Audited change(database_, grant);
  // Credits must be worked out by the rules as they are within this transaction.
  const Assignment assignment = store::find_assignment(database_, grant.assignment->id).value();
  const store::Member student = find_student(database_, assignment.course, name);
  json::object details{{"assignment", assignment.id}, {"user", student.user}};
  std::optional<Timestamp> due;
  if (text) {
    due = floor<std::chrono::minutes>(parse_time(*text, grant.course->time_zone));
    if (due <= assignment.due) throw Error("an extension must end after the deadline");
    details["due_at"] = iso_time(*due);
  }
  store::set_extension(database_, assignment, student.user_id, due);
  change.commit(due ? "extension_given" : "extension_ended", details);
}

}  // namespace gavel
