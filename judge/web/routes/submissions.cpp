#include "judge/base/base64.hpp"
#include "judge/model/error.hpp"
#include "judge/service/assignment_service.hpp"
#include "judge/service/explanation_service.hpp"
#include "judge/service/log_service.hpp"
#include "judge/service/review_service.hpp"
#include "judge/service/test_service.hpp"
#include "judge/web/routes/routes.hpp"

namespace gavel {
namespace {

constexpr std::ptrdiff_t kFollowedTests = 20;
constexpr std::ptrdiff_t kManyTests = 100;

SubmitRequest source_in(const ApiCall& call) {
  const Fields& body = call.fields;
  if (!body.text("language") && !body.text("filename")) throw Error("`language` is missing");
  SubmitRequest request{.language = body.text_or_empty("language"),
                        .filename = body.text_or_empty("filename"),
                        .received = call.request.received};
  const auto encoded = body.text("source_base64");
  if (encoded && body.text("source")) throw Error("give `source` or `source_base64`, not both");
  auto source = encoded ? from_base64(*encoded) : body.required("source");
  if (!source) throw Error("`source_base64` is not valid base64");
  request.source = *std::move(source);
  return request;
}

TestChoice test_in(const ApiCall& call) {
  return {*call.path.number("test"), call.fields.number("judging")};
}

std::optional<std::int64_t> first_failure(const json::object& report) {
  for (const json::value& test : report.at("tests").as_array()) {
    if (test.at("verdict") != "AC" && test.as_object().contains("position")) {
      return test.at("position").to_number<std::int64_t>();
    }
  }
  return std::nullopt;
}

// Laying out a long table ten times a second would take the time that the judging does.
void fit_tests(json::object& report, bool following) {
  json::array& tests = report.at("tests").as_array();
  const std::ptrdiff_t done = std::ssize(tests);
  if (following) tests.erase(tests.begin(), tests.end() - std::min(done, kFollowedTests));
  report["long"] = !following && done > kManyTests;
  if (following && done > kFollowedTests) report["tests_done"] = done;
}

void add_test_routes(Routes& routes, TestService& tests) {
  routes
      .add("POST /problems/{problem}/trials", Role::student,
           "language filename source source_base64 input",
           [&](const ApiCall& call) {
             return tests.try_out(call.grant, source_in(call), call.fields.text("input"));
           })
      .page("parts/trial")
      .on(Lane::runs);
  routes
      .add("GET /submissions/{submission}/tests/{test}", Role::student, "judging",
           [&](const ApiCall& call) { return tests.show(call.grant, test_in(call)); })
      .page("test");
  routes.add("GET /submissions/{submission}/tests/{test}/files/{part}", Role::student, "judging",
             [&](const ApiCall& call) {
               return tests.file(call.grant, test_in(call), call.path.required("part"));
             });
  routes
      .add("POST /submissions/{submission}/tests/{test}/replays", Role::student, "judging",
           [&](const ApiCall& call) { return tests.replay(call.grant, test_in(call)); })
      .page("parts/replay")
      .on(Lane::runs);
}

}  // namespace

void add_submission_routes(Routes& routes, const SubmissionService& submissions, TestService& tests,
                           const ReviewService& reviews, const AssignmentService& assignments,
                           const LogService& log, const ExplanationService& explanations) {
  const auto surround = [&](const ApiCall& call, json::object& view) {
    const Grant& grant = call.grant;
    const store::Submission& submission = *grant.submission;
    view["source"] = submissions.source(grant).at("source");
    view["review"] = reviews.show(grant);
    view["others"] =
        log.list(grant.user, {{.user_id = submission.user_id, .problem = submission.problem}}, 10);
    for (json::value& other : view["others"].at("submissions").as_array()) {
      other.as_object()["current"] = other.at("id") == submission.id;
    }
    if (grant.course) view["course"] = course_view(*grant.course);
    if (const auto work = assignments.work_behind(grant)) view["work"] = *work;
    if (const auto position = first_failure(view); position && view.contains("verdict")) {
      view["failure"] = tests.show(grant, {*position, call.fields.number("judging")});
    }
  };

  routes.add("POST /submissions", Role::student,
             "problem assignment language filename source source_base64", [&](const ApiCall& call) {
               const std::string problem = call.fields.required("problem");
               SubmitRequest request = source_in(call);
               request.problem = problem;
               request.assignment = call.fields.number("assignment");
               return Reply(submissions.submit(call.grant.user, request), kCreated);
             });
  routes
      .add("GET /submissions/{submission}", Role::student, "after judging",
           [&, surround](const ApiCall& call) {
             const auto after = call.fields.number("after", 0);
             Reply reply(submissions.show(call.grant, call.fields.number("judging")));
             const json::value* revision = reply.value.if_contains("revision");
             if (after && revision != nullptr && *revision == *after) {
               reply.unchanged = call.grant.submission->judging_id;
             }
             if (reply.value.contains("verdict") && !call.fields.number("judging")) {
               json::object found = explanations.show(call.grant);
               if (!found.empty()) reply.value["explanation"] = std::move(found);
             }
             if (call.page) fit_tests(reply.value, after || !reply.value.contains("verdict"));
             // A page that is following a judging takes only the report from the answer.
             if (call.page && !after) surround(call, reply.value);
             return reply;
           })
      .page("submission");
  routes.add("GET /submissions/{submission}/source", Role::student, "",
             [&](const ApiCall& call) { return submissions.source(call.grant); });
  routes
      .add("GET /submissions/{submission}/comparisons/{other}", Role::student, "",
           [&](const ApiCall& call) {
             return submissions.compare(call.grant, *call.path.number("other"));
           })
      .page("comparison");
  add_test_routes(routes, tests);
}

}  // namespace gavel
