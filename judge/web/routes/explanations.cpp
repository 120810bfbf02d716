#include "judge/service/explanation_service.hpp"
#include "judge/service/strength_service.hpp"
#include "judge/web/routes/routes.hpp"

namespace gavel {

void add_explanation_routes(Routes& routes, const ExplanationService& explanations,
                            const StrengthService& strength) {
  routes
      .add("GET /submissions/{submission}/explanation", Role::student, "",
           [&](const ApiCall& call) {
             return json::object{{"id", call.grant.submission->id},
                                 {"explanation", explanations.show(call.grant)}};
           })
      .page("parts/explanation");
  routes.add("POST /submissions/{submission}/explanation", Role::student, "",
             [&](const ApiCall& call) {
               return json::object{{"id", call.grant.submission->id},
                                   {"explanation", explanations.request(call.grant)}};
             });

  routes
      .add("GET /problems/{problem}/strength", Role::grader, "",
           [&](const ApiCall& call) { return strength.show(call.grant); })
      .page("strength");
  routes.add("POST /problems/{problem}/strength", Role::grader, "",
             [&](const ApiCall& call) { return Reply(strength.start(call.grant), kCreated); });
  routes
      .add("POST /problems/{problem}/strength/{hole}/test", Role::instructor, "",
           [&](const ApiCall& call) {
             return Reply(strength.close_hole(call.grant, *call.path.number("hole")), kCreated);
           })
      .on(Lane::runs);
}

}  // namespace gavel
