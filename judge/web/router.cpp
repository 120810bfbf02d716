#include "judge/web/router.hpp"

#include <algorithm>
#include <boost/json/serialize.hpp>

#include "judge/base/hash.hpp"
#include "judge/base/log.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "sandbox/client/sandbox.hpp"

namespace gavel {
namespace {

constexpr const char* kSessionCookie = "gavel_session";
constexpr const char* kLanguageCookie = "gavel_language";
constexpr const char* kNoRoom =
    "the server's disk is full, so this was not stored; try again later";

bool is_for_api(const HttpRequest& request) {
  return request.target.starts_with("/api/");
}

bool reads(const HttpRequest& request) {
  return request.method == "GET" || request.method == "HEAD";
}

// A page of another site can neither read it nor send the header.
std::string csrf_token(const Caller& user) {
  return key_of({"csrf", user.session});
}

std::optional<json::object> placeholders(const std::vector<std::string>& pattern,
                                         std::vector<std::string> path) {
  if (!pattern.empty() && pattern.back() == "{path}" && path.size() > pattern.size()) {
    path[pattern.size() - 1] = joined({path.begin() + std::ssize(pattern) - 1, path.end()}, "/");
    path.resize(pattern.size());
  }
  if (pattern.size() != path.size()) return std::nullopt;
  json::object found;
  for (std::size_t index = 0; index < path.size(); ++index) {
    const std::string& part = pattern[index];
    if (part.starts_with('{')) {
      found[part.substr(1, part.size() - 2)] = path[index];
    } else if (part != path[index]) {
      return std::nullopt;
    }
  }
  return found;
}

std::pair<Subject, std::string> subject_of(const json::object& placeholders) {
  const std::map<std::string, Subject> subjects{
      {"problem", Subject::problem},       {"course", Subject::course},
      {"assignment", Subject::assignment}, {"submission", Subject::submission},
      {"report", Subject::report},         {"rejudge", Subject::rejudge}};
  for (const auto& [key, value] : placeholders) {
    if (subjects.contains(key)) return {subjects.at(key), std::string(value.as_string())};
  }
  return {Subject::site, ""};
}

unsigned status_of(Error::Kind kind) {
  using enum Error::Kind;
  const std::map<Error::Kind, unsigned> statuses{
      {invalid, 400},  {unauthenticated, 401}, {forbidden, 403}, {not_found, 404},
      {conflict, 409}, {too_large, 413},       {too_often, 429}};
  return statuses.at(kind);
}

void set_cookie(HttpReply& reply, const HttpRequest& request, const std::string& text) {
  const bool secure = request.header("x-forwarded-proto") == "https";
  reply.headers.emplace("Set-Cookie",
                        text + "; Path=/; HttpOnly; SameSite=Lax" + (secure ? "; Secure" : ""));
}

}  // namespace

struct Router::Match {
  Target target;
  const Route* route = nullptr;
  json::object placeholders;
  std::vector<std::string> other_methods;
};

Router::Router(Routes routes, const SessionService& sessions, const Access& access,
               const Config& config, const FileStore& files)
    : routes_(std::move(routes.all)),
      sessions_(sessions),
      access_(access),
      files_(files),
      assets_(config.web_libraries) {
  for (const Route& route : routes_) patterns_.push_back(split(route.path, "/"));
}

Router::Match Router::match(const HttpRequest& request) const {
  Match found{Target(request.target)};
  std::vector<std::string> path = found.target.path;
  const bool api = is_for_api(request);
  if (api && (path.size() < 2 || path[1] != "v1")) return found;
  if (api) path.erase(path.begin(), path.begin() + 2);
  for (std::size_t index = 0; index < routes_.size() && found.route == nullptr; ++index) {
    const Route& route = routes_[index];
    auto values = placeholders(patterns_[index], path);
    if (!values || (api && route.form)) continue;
    if (route.method == (reads(request) ? "GET" : request.method)) {
      found.route = &route;
      found.placeholders = *std::move(values);
    } else {
      found.other_methods.push_back(route.method);
    }
  }
  return found;
}

Router::Plan Router::plan(const HttpRequest& request) const {
  try {
    const Route* route = match(request).route;
    if (route == nullptr) return {};
    return {route->lane.value_or(reads(request) ? Lane::reads : Lane::writes), route->upload};
  } catch (const Error&) {
    return {};  // `handle` says why
  }
}

Caller Router::identify(const HttpRequest& request) const {
  const std::vector<std::string> words = split(request.header("authorization"));
  const std::string cookie = request.cookie(kSessionCookie);
  const bool bearer = words.size() == 2 && lowered(words[0]) == "bearer";
  if (bearer || (cookie.empty() && is_for_api(request))) {
    return sessions_.identify(bearer ? words[1] : "", store::TokenKind::api);
  }
  Caller user = sessions_.identify(cookie, store::TokenKind::session);
  if (!reads(request) && hash_of(request.header("x-csrf-token")) != hash_of(csrf_token(user))) {
    throw Error("this page is from another session; copy what you typed, and reload it",
                Error::Kind::forbidden);
  }
  return user;
}

HttpReply Router::dispatch(ApiCall& call, bool run) const {
  const HttpRequest& request = call.request;
  Match found = match(request);
  json::object& query = found.target.query;
  if (found.target.path == std::vector<std::string>{"healthz"}) {
    return make_reply(200, "{\"status\":\"ok\"}\n", "application/json");
  }
  if (auto asset = assets_.find(found.target.path); asset && reads(request)) return *asset;
  if (const json::value* chosen = query.if_contains("lang")) {
    call.language = Pages::language_among(std::string(chosen->as_string()));
    query.erase("lang");
    if (call.page && reads(request)) {
      HttpReply reply = redirect_to(address_of(found.target.path, query));
      set_cookie(reply, request, kLanguageCookie + ("=" + call.language) + "; Max-Age=31536000");
      return reply;
    }
  }
  if (found.route == nullptr) {
    if (!found.other_methods.empty()) {
      return refuse(call, 405, "use " + joined(found.other_methods, " or "));
    }
    if (call.page && reads(request)) call.grant.user = identify(request);
    return refuse(call, 404,
                  call.page ? "there is no page at this address"
                            : "there is nothing at this address; see /api/v1/openapi.yaml");
  }

  const Route& route = *found.route;
  if (route.rule.least) {
    const Caller& user = call.grant.user = identify(request);
    if (user.first_password && !user.session.empty() && route.path != "/me" &&
        route.path != "/me/password" && route.path != "/session") {
      if (call.page && reads(request)) return redirect_to("/me");
      throw Error("choose your own password first", Error::Kind::forbidden);
    }
    const auto [subject, id] = subject_of(found.placeholders);
    call.grant = access_.grant(user, subject, id, *route.rule.least);
  } else if (!reads(request) && !request.header("content-type").starts_with("application/json")) {
    // Another site's form cannot send that type, so it cannot sign a browser in.
    throw Error("send `Content-Type: application/json`");
  }
  if (route.needs_room() && !files_.has_room()) return refuse(call, 507, kNoRoom);
  if (!run) return {};

  call.path = Fields(std::move(found.placeholders));
  const bool has_json = !reads(request) && route.upload == Bytes();
  if (has_json) Fields(query).allow({});
  call.fields = has_json ? Fields::from_json(request.body) : Fields(query);
  call.fields.allow(route.fields);
  call.export_as = [&](const std::string& format) {
    return Export{format,
                  [&](const auto& words) { return pages_.words(call.language).label(words); },
                  files_.scratch()};
  };
  return represent(call, route, route.handler(call));
}

json::object Router::page_facts(const ApiCall& call) const {
  const Caller& user = call.grant.user;
  json::object facts{{"assets", assets_.own_prefix()},
                     {"staff", call.grant.staff()},
                     {"instructor", call.grant.role >= Role::instructor}};
  if (user.id == 0) return facts;
  facts["csrf"] = csrf_token(user);
  facts["me"] = {{"name", user.name},
                 {"shown", user.full_name.empty() ? user.name : user.full_name},
                 {"grades", user.grades_anything()},
                 {"authors", user.role >= Role::instructor},
                 {"admin", user.role == Role::admin}};
  return facts;
}

HttpReply Router::represent(const ApiCall& call, const Route& route, Reply reply) const {
  if (reply.metrics) return make_reply(200, *std::move(reply.metrics), "text/plain; version=0.0.4");
  if (auto& file = reply.download) {
    return download_reply(file->filename, std::move(file->bytes), file->path);
  }
  const unsigned status = reply.value.contains("error") ? 422 : reply.status;
  HttpReply answer = call.page && !route.page.empty()
                         ? pages_.render(status, route.page, std::move(reply.value),
                                         {call.language, call.request.target, page_facts(call)})
                         : make_reply(status, serialize(reply.value) + "\n", "application/json");
  answer.unchanged = reply.unchanged;
  if (reply.session) {
    set_cookie(
        answer, call.request,
        kSessionCookie + ("=" + *reply.session) + (reply.session->empty() ? "; Max-Age=0" : ""));
  }
  return answer;
}

HttpReply Router::refuse(const ApiCall& call, unsigned status, const std::string& message) const {
  if (!call.page) return error_reply(status, message);
  if (!reads(call.request))
    return error_reply(status, pages_.words(call.language).sentence(message));
  if (status == 401) return redirect_to("/sign-in?next=" + percent_encoded(call.request.target));
  return pages_.render(status, "error", {{"code", status}, {"error", printable(message)}},
                       {call.language, "/", page_facts(call)});
}

HttpReply Router::answer(const HttpRequest& request, bool run) const {
  ApiCall call{request, !is_for_api(request)};
  call.language = Pages::language_among(request.cookie(kLanguageCookie) + "," +
                                        request.header("accept-language"));
  try {
    return dispatch(call, run);
  } catch (const Error& error) {
    return refuse(call, status_of(error.kind), error.what());
  } catch (const sandbox::Interrupted&) {
    return refuse(call, 503, "the server is stopping");
  } catch (const std::exception& error) {
    log_error("request_failed", {{"target", request.target}, {"cause", error.what()}});
    if (!files_.has_room()) return refuse(call, 507, kNoRoom);
    return refuse(call, 500, "the server failed; its log has the cause");
  }
}

}  // namespace gavel
