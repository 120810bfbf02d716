#include "judge/service/accounts.hpp"

#include "judge/model/text.hpp"
#include "judge/service/audit.hpp"
#include "judge/service/session_service.hpp"
#include "judge/service/status.hpp"
#include "judge/web/routes/routes.hpp"

namespace gavel {
namespace {

Credentials credentials_in(const ApiCall& call) {
  return {call.fields.required("name"), call.fields.required("password"), call.request.address};
}

Reply with_session(std::string token, unsigned status) {
  Reply reply({}, status);
  reply.session = std::move(token);
  return reply;
}

// Only a place on this site. A browser reads //host and /\host as another one.
std::string after_signing_in(const ApiCall& call) {
  const std::string next = call.fields.text_or_empty("next");
  const bool here = next.starts_with('/') && !next.starts_with("//") &&
                    next.find_first_of("\\\t\n") == std::string::npos;
  return here ? next : "/";
}

std::optional<Role> role_in(const ApiCall& call) {
  const auto role = call.fields.text("role");
  return role ? std::optional(parse_role(*role)) : std::nullopt;
}

}  // namespace

void add_session_routes(Routes& routes, Database& database, SessionService& sessions) {
  routes
      .add("GET /sign-in", kAnyone, "next",
           [&](const ApiCall& call) {
             return json::object{{"next", after_signing_in(call)},
                                 {"registration", sessions.takes_sign_ups()}};
           })
      .form("sign_in");
  routes
      .add("POST /session", kAnyone, "name password",
           [&](const ApiCall& call) {
             return with_session(sessions.sign_in(credentials_in(call)), kCreated);
           })
      .on(Lane::passwords);
  routes
      .add("POST /registrations", kAnyone, "name full_name password",
           [&](const ApiCall& call) {
             return with_session(
                 sessions.sign_up(credentials_in(call), call.fields.text_or_empty("full_name")),
                 kCreated);
           })
      .on(Lane::passwords);
  routes.add("DELETE /session", Role::student, "", [&](const ApiCall& call) {
    sessions.sign_out(call.grant.user);
    return with_session("", 200);
  });

  routes
      .add("GET /me", Role::student, "",
           [&](const ApiCall& call) { return show_account(database, call.grant.user.name); })
      .page("me");
  routes
      .add("PUT /me/password", Role::student, "old_password password",
           [&](const ApiCall& call) {
             const Caller& user = call.grant.user;
             sessions.change_password(
                 user, {user.name, call.fields.text_or_empty("old_password"), call.request.address},
                 call.fields.required("password"));
             return Reply();
           })
      .on(Lane::passwords);
  routes
      .add("POST /me/tokens", Role::student, "label",
           [&](const ApiCall& call) {
             const Caller& user = call.grant.user;
             return Reply(
                 add_token(database, user.id, user.name, call.fields.text_or_empty("label")),
                 kCreated);
           })
      .page("parts/secret");
  routes.add("DELETE /me/tokens/{token}", Role::student, "", [&](const ApiCall& call) {
    revoke_token(database, call.grant.user.id, call.grant.user.name, *call.path.number("token"));
    return Reply();
  });
}

void add_admin_routes(Routes& routes, Database& database, SessionService& sessions,
                      const Site& site, int workers, const Metrics& metrics) {
  routes
      .add("GET /users", Role::admin, "search offset limit",
           [&](const ApiCall& call) {
             return list_accounts(database, call.fields.text_or_empty("search"), call.slice());
           })
      .page("users");
  routes
      .add("POST /users", Role::admin, "name full_name role",
           [&](const ApiCall& call) {
             const User user{0, std::string(trimmed(call.fields.required("name"))),
                             role_in(call).value_or(Role::student),
                             call.fields.text_or_empty("full_name")};
             return Reply(create_with_password(database, call.grant.user.id, {user}), kCreated);
           })
      .page("parts/secret");
  routes
      .add("GET /users/{user}", Role::admin, "",
           [&](const ApiCall& call) { return show_account(database, call.path.required("user")); })
      .page("user");
  routes.add("PATCH /users/{user}", Role::admin, "full_name role disabled",
             [&](const ApiCall& call) {
               return change_account(
                   database, call.grant.user.id, call.path.required("user"),
                   {call.fields.text("full_name"), role_in(call), call.fields.flag("disabled")});
             });
  routes
      .add("POST /users/{user}/password", Role::admin, "",
           [&](const ApiCall& call) {
             return sessions.reset(call.grant.user, call.path.required("user"));
           })
      .page("parts/secret");
  routes
      .add("POST /users/{user}/tokens", Role::admin, "label",
           [&](const ApiCall& call) {
             return Reply(add_token(database, call.grant.user.id, call.path.required("user"),
                                    call.fields.text_or_empty("label")),
                          kCreated);
           })
      .page("parts/secret");
  routes.add("DELETE /users/{user}/tokens/{token}", Role::admin, "", [&](const ApiCall& call) {
    revoke_token(database, call.grant.user.id, call.path.required("user"),
                 *call.path.number("token"));
    return Reply();
  });

  routes
      .add(
          "GET /status", Role::admin, "",
          [&, workers](const ApiCall&) { return machine_status(database, site, workers, metrics); })
      .page("status");
  routes.add("GET /metrics", Role::admin, "", [&, workers](const ApiCall&) {
    Reply reply;
    reply.metrics = metrics_text(database, site, workers, metrics);
    return reply;
  });
  routes
      .add("GET /audit", Role::admin, "offset limit",
           [&](const ApiCall& call) { return audit_log(database, call.grant, call.slice()); })
      .page("audit");
}

}  // namespace gavel
