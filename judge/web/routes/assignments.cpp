#include <algorithm>

#include "judge/model/error.hpp"
#include "judge/service/assignment_service.hpp"
#include "judge/service/grade_views.hpp"
#include "judge/service/lab_report_service.hpp"
#include "judge/service/review_service.hpp"
#include "judge/service/submission_service.hpp"
#include "judge/web/routes/routes.hpp"

namespace gavel {
namespace {

constexpr const char* kSettings =
    "title description opens_at due_at late_percent counting feedback languages wants_report "
    "explanations problems rubric";

double points_in(const Fields& row) {
  const auto points = row.real("max_points", 0, kMostPoints);
  if (!points) throw Error("`max_points` is missing");
  return hundredths(*points);
}

// What is not given stays as it is.
Assignment assignment_in(const ApiCall& call) {
  const Fields& body = call.fields;
  const std::string& zone = call.grant.course->time_zone;
  Assignment set =
      call.grant.assignment.value_or(Assignment{.opens = floor<std::chrono::minutes>(now())});
  set.title = body.text("title").value_or(set.title);
  set.description = body.text("description").value_or(set.description);
  if (body.text("opens_at")) set.opens = parse_time(*body.text("opens_at"), zone);
  if (body.text("due_at") || set.id == 0) set.due = parse_time(body.required("due_at"), zone);
  set.late_percent = body.real("late_percent", 0, 100).value_or(set.late_percent);
  if (const auto word = body.text("counting")) set.counting = parse_counting(*word);
  if (const auto word = body.text("feedback")) set.feedback = parse_disclosure(*word);
  set.languages = body.texts("languages").value_or(set.languages);
  set.wants_report = body.flag("wants_report").value_or(set.wants_report);
  if (const auto names = body.texts("explanations")) {
    set.studies.clear();
    for (const std::string& each : *names) set.studies.insert(parse_study(each));
  }
  if (const auto rows = body.rows("problems", {"problem", "max_points"})) {
    set.tasks.clear();
    for (const Fields& row : *rows) set.tasks.push_back({row.required("problem"), points_in(row)});
  }
  if (const auto rows = body.rows("rubric", {"id", "name", "max_points", "for_report"})) {
    set.rubric.clear();
    for (const Fields& row : *rows) {
      set.rubric.push_back({row.number("id").value_or(0), row.required("name"), points_in(row),
                            row.flag("for_report") == true});
    }
  }
  return set;
}

Assignment proposal(const std::string& zone) {
  const std::string next_week = local_time(now() + std::chrono::days(7), zone, "%Y-%m-%d");
  return {.opens = now(),
          .due = parse_time(next_week + " 12:00", zone) + std::chrono::minutes(719),
          .late_percent = 10,
          .tasks = {{"", 100}}};
}

}  // namespace

void add_assignment_routes(Routes& routes, const AssignmentService& assignments,
                           const LabReportService& reports, const ReviewService& reviews,
                           const SubmissionService& submissions) {
  const auto form = [&](const ApiCall& call) {
    const Grant& grant = call.grant;
    const Assignment shown =
        grant.assignment ? *grant.assignment : proposal(grant.course->time_zone);
    json::object view = assignment_view(shown);
    for (const Study study : shown.studies) view["has_" + std::string(name(study))] = true;
    view["saved"] = grant.assignment.has_value();
    view["course"] = course_view(*grant.course);
    view["offered"] = assignments.offered_problems(grant);
    view["languages"] = list_view(submissions.languages(), [&](json::value language) {
      const std::string id(language.at("id").as_string());
      language.as_object()["chosen"] = std::ranges::count(shown.languages, id) > 0;
      return language;
    });
    return view;
  };
  routes.add("GET /courses/{course}/new-assignment", Role::instructor, "", form)
      .form("assignment_form");
  routes.add("GET /assignments/{assignment}/settings", Role::instructor, "", form)
      .form("assignment_form");

  routes.add("POST /courses/{course}/assignments", Role::instructor, kSettings,
             [&](const ApiCall& call) {
               return Reply(assignments.save(call.grant, assignment_in(call)), kCreated);
             });
  routes
      .add("GET /assignments/{assignment}", Role::student, "user",
           [&](const ApiCall& call) {
             return assignments.show(call.grant, call.fields.text("user"));
           })
      .page("assignment");
  routes.add(
      "PATCH /assignments/{assignment}", Role::instructor, kSettings,
      [&](const ApiCall& call) { return assignments.save(call.grant, assignment_in(call)); });
  routes.add("DELETE /assignments/{assignment}", Role::instructor, "", [&](const ApiCall& call) {
    assignments.remove(call.grant);
    return Reply();
  });
  routes.add("PUT /assignments/{assignment}/extension", Role::instructor, "user due_at",
             [&](const ApiCall& call) {
               assignments.extend(call.grant, call.fields.required("user"),
                                  call.fields.text("due_at"));
               return Reply();
             });

  routes
      .add("POST /assignments/{assignment}/reports", Role::student, "name",
           [&](const ApiCall& call) {
             return Reply(reports.hand_in(call.grant, call.request.body_file,
                                          call.fields.required("name"), call.request.received),
                          kCreated);
           })
      .upload(kLargestLabReport);
  routes
      .add("GET /reports/{report}", Role::student, "",
           [&](const ApiCall& call) {
             json::object view = reports.show(call.grant);
             if (!call.page) return view;
             view["review"] = reviews.show(call.grant);
             if (const auto work = assignments.work_behind(call.grant)) view["work"] = *work;
             return view;
           })
      .page("report");
  routes.add("POST /reports/{report}/review", Role::grader, "",
             [&](const ApiCall& call) { return reviews.finish(call.grant); });
  routes.add("GET /reports/{report}/file", Role::student, "",
             [&](const ApiCall& call) { return reports.file(call.grant); });
}

}  // namespace gavel
