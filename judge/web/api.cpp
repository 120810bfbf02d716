#include "judge/web/api.hpp"

#include <strings.h>

#include <boost/json/serialize.hpp>
#include <functional>

#include "judge/base/base64.hpp"
#include "judge/base/log.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/service/accounts.hpp"
#include "judge/web/input.hpp"

namespace gavel {
namespace {

constexpr std::int64_t kLargestId = std::int64_t{1} << 53;
constexpr std::int64_t kLongestList = 1000;

// A route's path may have one `*`, which the handler finds as the field `id`.
struct Call {
  const ProblemService& problems;
  const SubmissionService& submissions;
  const HttpRequest& request;
  User user;
  Fields fields;

  std::int64_t id() const { return *fields.number("id", 1, kLargestId); }
};

struct Route {
  std::string method;
  std::string path;
  std::vector<std::string> parameters;
  HttpReply (*handler)(const Call&);
};

HttpReply reply(const json::object& body, unsigned status = 200) {
  return {status, json::serialize(body) + "\n"};
}

HttpReply submit(const Call& call) {
  const Fields body = Fields::from_json(call.request.body);
  body.allow({"problem", "language", "filename", "source", "source_base64"});
  if (!body.text("problem")) throw Error("`problem` is missing");
  if (!body.text("language") && !body.text("filename")) throw Error("`language` is missing");
  auto source = body.text("source");
  if (const auto encoded = body.text("source_base64")) {
    if (source) throw Error("give `source` or `source_base64`, not both");
    source = from_base64(*encoded);
    if (!source) throw Error("`source_base64` is not valid base64");
  }
  if (!source) throw Error("`source` is missing");
  return reply(
      call.submissions.submit(call.user, {*body.text("problem"), body.text("language").value_or(""),
                                          body.text("filename").value_or(""), *std::move(source)}),
      201);
}

HttpReply show_submission(const Call& call) {
  const auto after = call.fields.number("after", 0, kLargestId);
  const json::object view = call.submissions.show(call.user, call.id());
  HttpReply answer = reply(view);
  if (after && view.contains("revision") && view.at("revision") == *after) {
    answer.unchanged = call.id();
  }
  return answer;
}

HttpReply list_submissions(const Call& call) {
  const Fields& query = call.fields;
  const store::SubmissionFilter filter{
      .problem = query.text("problem"),
      .language = query.text("language"),
      .verdict = query.text("verdict"),
      .status = query.text("status"),
      .before = query.number("before", 1, kLargestId),
      .limit = query.number("limit", 1, kLongestList).value_or(50)};
  return reply(call.submissions.list(call.user, filter, query.text("user")));
}

HttpReply add_problem(const Call& call) {
  const Fields& query = call.fields;
  json::object result = call.problems.add(
      call.user, {call.request.body_file, query.text("name").value_or("package"),
                  query.text("id").value_or(""), query.flag("publish"), query.flag("ignore-labels"),
                  parse_overrides(query.all()), query.text("ticket").value_or("")});
  const json::array& problems = result.at("problems").as_array();
  if (std::ranges::all_of(problems,
                          [](const json::value& each) { return each.at("ok").as_bool(); })) {
    return reply(result, 201);
  }
  result["error"] = "not every problem was added; see `problems`";
  return reply(result, 422);
}

std::vector<Route> routes() {
  return {{"GET",
           "api/v1/me",
           {},
           [](const Call& call) {
             return reply({{"name", call.user.name}, {"role", name(call.user.role)}});
           }},
          {"GET",
           "api/v1/languages",
           {},
           [](const Call& call) { return reply(call.submissions.languages()); }},
          {"GET",
           "api/v1/problems",
           {},
           [](const Call& call) { return reply(call.problems.list(call.user)); }},
          {"POST",
           "api/v1/problems",
           {"id", "name", "publish", "ignore-labels", "time-limit", "memory-limit", "compare",
            "ticket"},
           add_problem},
          {"GET",
           "api/v1/uploads/*",
           {},
           [](const Call& call) {
             return reply(call.problems.progress(call.user, *call.fields.text("id")));
           }},
          {"GET",
           "api/v1/problems/*",
           {},
           [](const Call& call) {
             return reply(call.problems.show(call.user, *call.fields.text("id")));
           }},
          {"POST", "api/v1/submissions", {}, submit},
          {"GET",
           "api/v1/submissions",
           {"user", "problem", "language", "verdict", "status", "before", "limit"},
           list_submissions},
          {"GET", "api/v1/submissions/*", {"after"}, show_submission},
          {"GET", "api/v1/submissions/*/source", {}, [](const Call& call) {
             return reply(call.submissions.source(call.user, call.id()));
           }}};
}

unsigned status_of(Error::Kind kind) {
  switch (kind) {
    case Error::Kind::unauthenticated:
      return 401;
    case Error::Kind::forbidden:
      return 403;
    case Error::Kind::not_found:
      return 404;
    case Error::Kind::conflict:
      return 409;
    case Error::Kind::too_large:
      return 413;
    case Error::Kind::too_often:
      return 429;
    case Error::Kind::invalid:
      break;
  }
  return 400;
}

HttpReply guarded(const HttpRequest& request, const std::function<HttpReply()>& work) {
  try {
    return work();
  } catch (const Error& error) {
    return error_reply(status_of(error.kind), error.what());
  } catch (const sandbox::Interrupted&) {
    return error_reply(503, "the server is stopping");
  } catch (const std::exception& error) {
    log_error("request_failed", {{"target", request.target}, {"cause", error.what()}});
    return error_reply(500, "the server failed; its log has the cause");
  }
}

}  // namespace

HttpReply error_reply(unsigned status, std::string_view message) {
  return reply({{"error", printable(message)}}, status);
}

bool Api::is_upload(const HttpRequest& request) {
  return request.method == "POST" &&
         request.target.substr(0, request.target.find('?')) == "/api/v1/problems";
}

HttpReply Api::check_upload(const HttpRequest& request) const {
  return guarded(request, [&] {
    ProblemService::check_may_add(caller(request));
    return HttpReply();
  });
}

HttpReply Api::handle(const HttpRequest& request) const {
  return guarded(request, [&] { return route(request); });
}

User Api::caller(const HttpRequest& request) const {
  const std::vector<std::string> words = split(request.authorization);
  const bool bearer = words.size() == 2 && strcasecmp(words[0].c_str(), "bearer") == 0;
  return authenticate(database_, bearer ? words[1] : "");
}

HttpReply Api::route(const HttpRequest& request) const {
  Target target(request.target);
  if (target.path == std::vector<std::string>{"healthz"}) return reply({{"status", "ok"}});

  std::vector<std::string> other_methods;
  for (const Route& route : routes()) {
    const std::vector<std::string> pattern = split(route.path, "/");
    if (!std::ranges::equal(pattern, target.path, [](const auto& wanted, const auto& given) {
          return wanted == "*" || wanted == given;
        })) {
      continue;
    }
    if (route.method != request.method) {
      other_methods.push_back(route.method);
      continue;
    }
    const User user = caller(request);
    target.query.allow(route.parameters);
    for (std::size_t index = 0; index < pattern.size(); ++index) {
      if (pattern[index] == "*") target.query.add("id", target.path[index]);
    }
    return route.handler({problems_, submissions_, request, user, std::move(target.query)});
  }
  if (!other_methods.empty()) return error_reply(405, "use " + joined(other_methods, " or "));
  return error_reply(404, "there is nothing at this address; Gavel's API is under /api/v1");
}

}  // namespace gavel
