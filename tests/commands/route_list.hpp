#pragma once

#include <map>
#include <string>

#include "judge/web/application.hpp"
#include "tests/support/process.hpp"

namespace gavel::testing {

// What the daemon serves, by names such as "GET /courses/{course}", without the handlers.
inline std::map<std::string, Route> served_routes() {
  const TempFolder folder;
  const Config config;
  const FileStore files(folder.path() / "files");
  const Site site{config, files, built("gavel-sandbox"), {}};
  Pool pool(site, 0);
  Database database(folder.path() / "gavel.db");
  store::Problems problems(database);
  const Live live;
  const Metrics metrics;
  Application application(database, problems, pool, live, metrics);

  std::map<std::string, Route> routes;
  for (Route& route : application.routes(0).all) {
    route.handler = nullptr;
    const std::string name = route.method + " " + route.path;
    if (!routes.emplace(name, route).second) throw std::logic_error(name + " is added twice");
  }
  return routes;
}

}  // namespace gavel::testing
