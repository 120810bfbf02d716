#include <algorithm>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/service/rejudge_service.hpp"
#include "judge/service/submission_service.hpp"
#include "judge/web/routes/routes.hpp"

namespace gavel {
namespace {

constexpr const char* kFilter =
    "submission course assignment problem user language verdict status stale from until";

Selection selection_in(const Fields& fields) {
  return {{.id = fields.number("submission"),
           .course = fields.text("course"),
           .assignment = fields.number("assignment"),
           .problem = fields.text("problem"),
           .language = fields.text("language"),
           .verdict = fields.text("verdict"),
           .status = fields.text("status"),
           .stale = fields.flag("stale") == true,
           .before = fields.number("before")},
          fields.text("user"),
          fields.text("from"),
          fields.text("until")};
}

// In one order and one spelling, so that the same selection is known again.
json::object written(const Fields& fields) {
  std::map<std::string, json::value> sorted;
  for (const auto& [name, value] : fields.all()) {
    if (value.is_null() || value == "" || value == false || (name == "stale" && value == "false"))
      continue;
    sorted[name] = value.is_number() ? json::value(std::to_string(*fields.number(name)))
                   : value == true   ? "true"
                                     : value;
  }
  return {sorted.begin(), sorted.end()};
}

// A mistyped filter stays on the page, to be corrected.
json::object log_page(const LogService& log, const Caller& user, const Selection& selection,
                      std::int64_t limit) {
  json::object view = log.choices(user, selection);
  json::array& verdicts = view["verdicts"].emplace_array();
  for (int index = 0; index <= static_cast<int>(Verdict::JE); ++index) {
    verdicts.emplace_back(result_view({static_cast<Verdict>(index)}));
  }
  try {
    add_fields(view, log.list(user, selection, limit));
  } catch (const Error& error) {
    view["refusal"] = {{"error", printable(error.what())}};
  }
  return view;
}

}  // namespace

void add_log_routes(Routes& routes, const LogService& log, const RejudgeService& rejudges,
                    const SubmissionService& submissions) {
  const std::string filter = kFilter;
  routes
      .add("GET /submissions", Role::student, filter + " before limit",
           [&](const ApiCall& call) {
             const Selection selection = selection_in(call.fields);
             const std::int64_t limit = call.fields.number("limit", 1, 1000).value_or(50);
             if (!call.page) return log.list(call.grant.user, selection, limit);
             json::object view = log_page(log, call.grant.user, selection, limit);
             view["languages"] = submissions.languages();
             return view;
           })
      .page("submissions");
  routes
      .add("GET /exports/submissions", Role::grader, filter + " format",
           [&](const ApiCall& call) {
             return log.save(call.grant.user, selection_in(call.fields), call.how());
           })
      .on(Lane::files);

  routes.add("POST /rejudges", Role::grader, filter, [&](const ApiCall& call) {
    const json::object selection = written(call.fields);
    return Reply(rejudges.start(call.grant.user, selection_in(Fields(selection)), selection),
                 kCreated);
  });
  routes
      .add("GET /rejudges", Role::grader, "offset limit",
           [&](const ApiCall& call) { return rejudges.list(call.grant.user, call.slice()); })
      .page("rejudges");
  routes
      .add("GET /rejudges/{rejudge}", Role::grader, "limit",
           [&](const ApiCall& call) {
             const auto most = call.fields.number("limit", 1, kLargestSelection);
             return rejudges.show(call.grant, most.value_or(call.page ? 100 : kLargestSelection));
           })
      .page("rejudge")
      .on(Lane::files);
  routes.add("POST /rejudges/{rejudge}/apply", Role::grader, "",
             [&](const ApiCall& call) { return rejudges.close(call.grant, true); });
  routes.add("POST /rejudges/{rejudge}/discard", Role::grader, "",
             [&](const ApiCall& call) { return rejudges.close(call.grant, false); });
}

}  // namespace gavel
