#include "judge/base/base64.hpp"
#include "judge/model/text.hpp"
#include "judge/service/audit.hpp"
#include "judge/service/course_service.hpp"
#include "judge/service/log_service.hpp"
#include "judge/service/roster_service.hpp"
#include "judge/sheets/roster.hpp"
#include "judge/web/routes/routes.hpp"

namespace gavel {
namespace {

Course course_in(const Fields& fields) {
  return {std::string(trimmed(fields.text_or_empty("id"))), fields.text_or_empty("title"),
          fields.text_or_empty("time_zone")};
}

// First passwords are not kept, so the page that shows them carries the file too.
json::object with_handout(const ApiCall& call, json::object view) {
  const json::array& students = view.at("students").as_array();
  const auto count = std::ranges::count_if(
      students, [](const json::value& each) { return each.as_object().contains("password"); });
  if (call.page && count > 0) {
    view["handout"] = to_base64(handout(students, call.export_as("xlsx")).bytes);
  }
  return view;
}

void add_roster_routes(Routes& routes, const RosterService& rosters) {
  routes
      .add("GET /courses/{course}/members", Role::grader, "search offset limit",
           [&](const ApiCall& call) {
             json::object view =
                 rosters.list(call.grant, call.fields.text_or_empty("search"), call.slice());
             if (call.page) view["encodings"] = texts_view(roster_encodings());
             return view;
           })
      .page("members");
  routes
      .add("POST /courses/{course}/members", Role::instructor, "user full_name section role",
           [&](const ApiCall& call) {
             const Fields& body = call.fields;
             return rosters.put(
                 call.grant,
                 {0, body.required("user"), parse_role(body.text("role").value_or("student")),
                  body.text_or_empty("full_name"), body.text_or_empty("section")});
           })
      .page("parts/member");
  routes.add("DELETE /courses/{course}/members/{user}", Role::instructor, "",
             [&](const ApiCall& call) {
               rosters.remove(call.grant, call.path.required("user"));
               return Reply();
             });
  routes
      .add("GET /courses/{course}/roster", Role::grader, "format",
           [&](const ApiCall& call) { return rosters.save(call.grant, call.how()); })
      .on(Lane::files);
  routes
      .add("POST /courses/{course}/roster", Role::instructor, "name encoding dry-run",
           [&](const ApiCall& call) {
             return with_handout(call, rosters.import(call.grant, call.request.body_file,
                                                      call.fields.text_or_empty("encoding"),
                                                      call.fields.flag("dry-run") == true));
           })
      .page("parts/roster")
      .on(Lane::files)
      .upload(kLargestRoster);
  routes
      .add("POST /courses/{course}/passwords", Role::instructor, "",
           [&](const ApiCall& call) {
             return with_handout(call, rosters.renew_passwords(call.grant));
           })
      .page("parts/passwords")
      .on(Lane::files);
}

}  // namespace

void add_course_routes(Routes& routes, Database& database, const CourseService& courses,
                       const RosterService& rosters, const LogService& log) {
  const auto overview = [&](const ApiCall& call) {
    const Caller& user = call.grant.user;
    json::object view = courses.overview(user);
    if (call.page) add_fields(view, log.list(user, {{.user_id = user.id}}, 8));
    return view;
  };
  routes.add("GET /", Role::student, "", overview).form("home");
  routes.add("GET /overview", Role::student, "", overview).page("home");

  routes
      .add("GET /courses", Role::student, "",
           [&](const ApiCall& call) { return courses.list(call.grant.user); })
      .page("courses");
  routes
      .add("GET /new-course", Role::instructor, "",
           [](const ApiCall&) { return json::object{{"zones", texts_view(zone_names())}}; })
      .form("course_form");
  routes.add("POST /courses", Role::instructor, "id title time_zone", [&](const ApiCall& call) {
    return Reply(courses.add(call.grant.user, course_in(call.fields)), kCreated);
  });
  routes
      .add("GET /courses/{course}", Role::student, "",
           [&](const ApiCall& call) { return courses.show(call.grant); })
      .page("course");
  routes
      .add("GET /courses/{course}/settings", Role::instructor, "",
           [](const ApiCall& call) {
             return json::object{{"course", course_view(*call.grant.course)},
                                 {"zones", texts_view(zone_names())}};
           })
      .form("course_form");
  routes.add(
      "PATCH /courses/{course}", Role::instructor, "title time_zone",
      [&](const ApiCall& call) { return courses.change(call.grant, course_in(call.fields)); });
  routes
      .add("GET /courses/{course}/audit", Role::instructor, "offset limit",
           [&](const ApiCall& call) { return audit_log(database, call.grant, call.slice()); })
      .page("audit");
  add_roster_routes(routes, rosters);
}

}  // namespace gavel
