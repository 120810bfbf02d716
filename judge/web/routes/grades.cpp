#include "judge/model/error.hpp"
#include "judge/service/grade_service.hpp"
#include "judge/service/review_service.hpp"
#include "judge/web/routes/routes.hpp"

namespace gavel {
namespace {

std::optional<Ruling> ruling_in(const Fields& fields, const std::string& note) {
  const auto points = fields.real("points", 0, kMostPoints);
  if (!points && !fields.text_or_empty(note).empty()) throw Error("`points` is missing");
  return points ? std::optional(Ruling{hundredths(*points), fields.text_or_empty(note)})
                : std::nullopt;
}

std::map<std::int64_t, std::optional<Ruling>> marks_in(const Fields& body) {
  const auto rows = body.rows("marks", {"id", "points", "note"});
  if (!rows) throw Error("`marks` is missing");
  std::map<std::int64_t, std::optional<Ruling>> marks;
  for (const Fields& row : *rows) marks[row.number("id").value_or(0)] = ruling_in(row, "note");
  return marks;
}

}  // namespace

void add_grade_routes(Routes& routes, const GradeService& grades, const ReviewService& reviews) {
  routes
      .add("GET /courses/{course}/gradebook", Role::grader, "search offset limit",
           [&](const ApiCall& call) {
             return grades.gradebook(call.grant, call.fields.text_or_empty("search"), call.slice());
           })
      .page("gradebook");
  routes
      .add("GET /courses/{course}/gradebook/export", Role::grader, "format",
           [&](const ApiCall& call) { return grades.save_gradebook(call.grant, call.how()); })
      .on(Lane::files);
  routes
      .add("GET /assignments/{assignment}/grades", Role::grader, "search offset limit",
           [&](const ApiCall& call) {
             return grades.grades(call.grant, call.fields.text_or_empty("search"), call.slice());
           })
      .page("grades");
  routes
      .add("GET /assignments/{assignment}/statistics", Role::grader, "",
           [&](const ApiCall& call) { return grades.statistics(call.grant); })
      .page("statistics");

  routes.add("PUT /assignments/{assignment}/marks", Role::grader, "user marks",
             [&](const ApiCall& call) {
               reviews.mark(call.grant, call.fields.required("user"), marks_in(call.fields));
               return Reply();
             });
  routes.add("PUT /assignments/{assignment}/override", Role::grader, "user problem points reason",
             [&](const ApiCall& call) {
               reviews.overrule(call.grant, call.fields.required("user"),
                                call.fields.required("problem"), ruling_in(call.fields, "reason"));
               return Reply();
             });

  routes.add("GET /submissions/{submission}/review", Role::student, "",
             [&](const ApiCall& call) { return reviews.show(call.grant); });
  routes.add("POST /submissions/{submission}/review", Role::grader, "",
             [&](const ApiCall& call) { return reviews.finish(call.grant); });
  routes.add("POST /submissions/{submission}/comments", Role::grader, "line text",
             [&](const ApiCall& call) {
               return Reply(reviews.comment(call.grant, call.fields.number("line", 0).value_or(0),
                                            call.fields.required("text")),
                            kCreated);
             });
  routes.add("DELETE /submissions/{submission}/comments/{comment}", Role::grader, "",
             [&](const ApiCall& call) {
               reviews.remove_comment(call.grant, *call.path.number("comment"));
               return Reply();
             });
}

}  // namespace gavel
