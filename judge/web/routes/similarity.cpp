#include "judge/service/similarity_service.hpp"
#include "judge/web/routes/routes.hpp"

namespace gavel {

void add_similarity_routes(Routes& routes, const SimilarityService& similarity) {
  routes
      .add("GET /assignments/{assignment}/similarity", Role::grader, "offset limit",
           [&](const ApiCall& call) { return similarity.ranking(call.grant, call.slice()); })
      .page("similarity")
      .on(Lane::files);
  routes
      .add("GET /submissions/{submission}/similarity", Role::grader, "other rank",
           [&](const ApiCall& call) {
             return similarity.side_by_side(call.grant, call.fields.number("other"),
                                            call.fields.number("rank").value_or(1));
           })
      .page("similar_pair")
      .on(Lane::files);
}

}  // namespace gavel
