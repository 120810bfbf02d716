#include "judge/service/log_service.hpp"
#include "judge/service/problem_service.hpp"
#include "judge/service/submission_service.hpp"
#include "judge/web/routes/routes.hpp"

namespace gavel {

void add_problem_routes(Routes& routes, const ProblemService& problems,
                        const SubmissionService& submissions, const LogService& log) {
  const auto statement = [&](const ApiCall& call) {
    return problems.statement(call.grant, call.fields.text("language").value_or(call.language),
                              call.page ? "" : "/api/v1");
  };

  routes.add("GET /languages", Role::student, "",
             [&](const ApiCall&) { return json::object{{"languages", submissions.languages()}}; });
  routes
      .add("GET /problems", Role::student, "search tag offset limit",
           [&](const ApiCall& call) {
             store::Slice slice = call.slice();
             if (!call.page && !call.fields.number("limit"))
               slice.limit = -1;  // a script wants them all
             return problems.list(call.grant.user, {call.fields.text_or_empty("search"),
                                                    call.fields.text_or_empty("tag"), slice});
           })
      .page("problems");
  routes
      .add("GET /problems/{problem}", Role::student, "assignment language",
           [&, statement](const ApiCall& call) {
             json::object view = problems.show(call.grant);
             add_fields(view, submissions.choices(call.grant, call.fields.number("assignment")));
             if (!call.page) return view;
             view.erase("statements");
             const Caller& user = call.grant.user;
             add_fields(
                 view,
                 log.list(user, {{.user_id = user.id, .problem = call.grant.problem->id}}, 5));
             add_fields(view,
                        {{"statement", statement(call)}, {"draft", problems.draft(call.grant)}});
             return view;
           })
      .page("problem");
  routes.add("GET /problems/{problem}/statement", Role::student, "language", statement);
  routes.add("GET /problems/{problem}/files/{path}", Role::student, "", [&](const ApiCall& call) {
    return problems.file(call.grant, call.path.required("path"));
  });
  routes.add("GET /problems/{problem}/draft", Role::student, "",
             [&](const ApiCall& call) { return problems.draft(call.grant); });
  routes.add("PUT /problems/{problem}/draft", Role::student, "language source",
             [&](const ApiCall& call) {
               problems.save_draft(
                   call.grant, {call.fields.required("language"), call.fields.required("source")});
               return Reply();
             });
}

}  // namespace gavel
