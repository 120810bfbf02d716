#pragma once

#include <optional>

#include "tests/support/process.hpp"

namespace gavel::testing {

// A real nats-server with the users that Gavel ships, on a free port.
class NatsServer {
 public:
  // `more` is added to its settings.
  explicit NatsServer(std::string host = "127.0.0.1", std::string more = "", bool users = true);

  // On the same port. It forgets its stream.
  void restart();
  void stop() { process_.reset(); }
  // The `nats` of Gavel's settings, for `daemon` or `worker`. `start` is the scheme and host.
  std::string settings_for(const std::string& user, const std::string& start = "nats://127.0.0.1",
                           const std::string& more = "patience_seconds: 2") const;

 private:
  TempFolder folder_;
  std::string host_;
  std::string settings_;
  std::string port_ = "-1";
  std::optional<Process> process_;
};

}  // namespace gavel::testing
