// Input: requests of an admin, each as `METHOD TARGET`, a line feed, a body and `@@`. They meet the
// real routes and database, and are rolled back. Status 500 is a finding.

#include "judge/base/log.hpp"
#include "judge/service/accounts.hpp"
#include "judge/web/application.hpp"
#include "judge/web/router.hpp"
#include "tests/fuzz/fuzz.hpp"
#include "tests/support/site.hpp"

namespace gavel::testing {
namespace {

struct Server {
  Server() {
    start_logging(LogLevel::warning);
    pool.stop();  // so what needs a worker is refused
    const Blob blob = site.store.put("1\n");
    problems.save("sum", {.tests = {{"secret/1", 0, blob, blob}}}, std::nullopt, true);
    create_account(database, "s001", Role::student);
  }

  Site site = make_site();
  Pool pool{site, 0};
  Database database{shared().folder.path() / "gavel.db"};
  store::Problems problems{database};
  Live live;
  Metrics metrics;
  Application application{database, problems, pool, live, metrics};
  Router router{application.routes(0), application.sessions, application.access, site.config,
                site.store};
  std::string token = create_account(database, "admin", Role::admin);
};

}  // namespace

void fuzz(std::string_view input) {
  static const auto server = std::make_unique<Server>();
  const Transaction undone(server->database);
  while (!input.empty()) {
    HttpRequest request{std::string(take_until(input, " ")), std::string(take_until(input, "\n"))};
    request.headers = {{"authorization", "Bearer " + server->token},
                       {"content-type", "application/json"},
                       {"accept-language", input.size() % 2 == 0 ? "en" : "zh"}};
    request.body = take_until(input, "@@");
    request.received = now();
    const Router::Plan plan = server->router.plan(request);
    if (plan.lane == Lane::passwords) continue;  // slow on purpose
    if (plan.upload > Bytes()) {
      write_file(request.body_file = shared().folder.path() / "upload", request.body);
    }
    const HttpReply reply = server->router.handle(request);
    insist(reply.status != 500);
    // A refusal may have written a part, which only its own transaction would have undone.
    if (reply.status >= 400) return;
  }
}

}  // namespace gavel::testing
