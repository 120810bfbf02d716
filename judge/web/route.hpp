// A route gives one JSON value. It is sent as it is beneath /api/v1, and put through the route's
// template at the same path without that prefix.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/service/access.hpp"
#include "judge/service/export.hpp"
#include "judge/web/http.hpp"
#include "judge/web/input.hpp"

namespace gavel {

// Handlers block, so each kind of waiting has threads of its own, and none holds up the pages.
enum class Lane { reads, writes, passwords, runs, imports, files };

// Who may call a route: the least role toward the first subject in its path, such as {course}, or
// else on the site. A route cannot be written without one.
struct Rule {
  Rule(Role role) : least(role) {}
  Rule(std::nullopt_t /*anyone*/) {}

  std::optional<Role> least;
};
inline constexpr std::nullopt_t kAnyone = std::nullopt;

struct ApiCall {
  const HttpRequest& request;
  bool page = false;     // a page may join what the API gives by several routes
  std::string language;  // the reader's
  Grant grant;
  Fields path;    // its placeholders
  Fields fields;  // the query, or else the JSON body
  std::function<Export(const std::string& format)> export_as;

  // From `offset` and `limit`, which is 50 unless it is given.
  store::Slice slice() const;
  // From `format`.
  Export how() const { return export_as(fields.text("format").value_or("csv")); }
};

struct Reply {
  Reply(json::object view = {}, unsigned code = 200) : value(std::move(view)), status(code) {}
  Reply(Download file) : download(std::move(file)) {}

  json::object value;  // with an `error`, the status is 422
  unsigned status = 200;
  std::optional<Download> download;
  std::optional<std::string> metrics;  // in place of `value`
  std::optional<std::string> session;  // for the browser to keep; empty to forget it
  std::optional<std::int64_t> unchanged;
};
inline constexpr unsigned kCreated = 201;

struct Route {
  std::string method;
  std::string path;  // {path} takes all the rest
  Rule rule;
  std::vector<std::string> fields;
  std::function<Reply(const ApiCall&)> handler;
  std::string page;          // a file of pages/, without .html
  std::optional<Lane> lane;  // unless it is `reads` for GET, and `writes` for the others
  Bytes upload;              // if the body is a file: its limit
  bool form = false;         // only a page, to fill in

  // Whether it brings new work for the judge or new files.
  bool needs_room() const {
    return method == "POST" && (upload > Bytes() || lane == Lane::imports || lane == Lane::runs ||
                                path == "/submissions" || path == "/rejudges");
  }
};

// As "GET /courses/{course}".
struct Routes {
  class Options {
   public:
    explicit Options(Route& route) : route_(route) {}
    Options& page(std::string name) { return route_.page = std::move(name), *this; }
    Options& form(std::string name) { return route_.form = true, page(std::move(name)); }
    Options& on(Lane lane) { return route_.lane = lane, *this; }
    Options& upload(Bytes limit) { return route_.upload = limit, *this; }

   private:
    Route& route_;
  };

  // `fields` has spaces between the names.
  Options add(const std::string& request, Rule rule, const std::string& fields,
              std::function<Reply(const ApiCall&)> handler);

  std::vector<Route> all;
};

}  // namespace gavel
