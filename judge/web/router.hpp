#pragma once

#include "judge/base/file_store.hpp"
#include "judge/service/session_service.hpp"
#include "judge/web/assets.hpp"
#include "judge/web/pages.hpp"
#include "judge/web/route.hpp"

namespace gavel {

// Takes a request through identity, access, its handler and its representation. Any thread may
// call it, and it does not throw.
class Router {
 public:
  struct Plan {
    Lane lane = Lane::reads;
    Bytes upload;  // unless 0, the body goes to a file, and is read only if `admit` gives 200
  };

  Router(Routes routes, const SessionService& sessions, const Access& access, const Config& config,
         const FileStore& files);

  // Only this one does not block.
  Plan plan(const HttpRequest& request) const;
  HttpReply admit(const HttpRequest& request) const { return answer(request, false); }
  HttpReply handle(const HttpRequest& request) const { return answer(request, true); }

 private:
  struct Match;

  Match match(const HttpRequest& request) const;
  HttpReply answer(const HttpRequest& request, bool run) const;
  HttpReply dispatch(ApiCall& call, bool run) const;
  Caller identify(const HttpRequest& request) const;
  HttpReply represent(const ApiCall& call, const Route& route, Reply reply) const;
  HttpReply refuse(const ApiCall& call, unsigned status, const std::string& message) const;
  json::object page_facts(const ApiCall& call) const;

  std::vector<Route> routes_;
  std::vector<std::vector<std::string>> patterns_;
  const SessionService& sessions_;
  const Access& access_;
  const FileStore& files_;
  Assets assets_;
  Pages pages_;
};

}  // namespace gavel
