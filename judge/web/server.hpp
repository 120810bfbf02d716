#pragma once

#include <functional>
#include <string>

#include "judge/queue/live.hpp"
#include "judge/web/router.hpp"

namespace gavel {

// A socket that listens. Connections wait until `serve` takes it.
struct Listener {
  // `address` is HOST:PORT; port 0 takes any free one. Throws an Error that names the cause.
  explicit Listener(const std::string& address);

  Fd socket;
  bool ipv6 = false;
  std::string url;
};

struct ServerHooks {
  std::function<void()> ready;
  std::function<void()> stopping;  // must make long requests return
};

// Answers requests until SIGTERM or SIGINT. Uploads go to files beneath `scratch`.
void serve(Listener listener, const Router& router, Live& live, const fs::path& scratch,
           const ServerHooks& hooks);

}  // namespace gavel
