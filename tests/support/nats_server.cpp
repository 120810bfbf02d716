#include "tests/support/nats_server.hpp"

#include <fmt/core.h>

#include "judge/model/text.hpp"

namespace gavel::testing {

NatsServer::NatsServer(std::string host, std::string more, bool users)
    : host_(std::move(host)), settings_(std::move(more)) {
  for (const char* user : {"daemon", "worker"}) {
    write_file(folder_.path() / user, fmt::format("secret-of-{}\n", user));
  }
  settings_ += users ? "\nDAEMON_PASSWORD: secret-of-daemon\nWORKER_PASSWORD: secret-of-worker\n" +
                           read_file(built("nats-server.conf"), KiB(8))
                     : "\njetstream {}\n";
  write_file(folder_.path() / "server.conf", settings_);
  restart();
}

void NatsServer::restart() {
  process_.reset();
  process_.emplace(Words{"/usr/sbin/nats-server", "-c", folder_.path() / "server.conf", "-a", host_,
                         "-p", port_},
                   Words{"TMPDIR=" + folder_.path().native()});
  eventually([&] {
    return process_->ended() || process_->err().find("Server is ready") != std::string::npos;
  });
  if (process_->ended()) throw std::runtime_error("no NATS: " + process_->err());
  for (const std::string& line : split(process_->err(), "\n")) {
    if (line.find("client connections on") != std::string::npos)
      port_ = line.substr(line.rfind(':') + 1);
  }
}

std::string NatsServer::settings_for(const std::string& user, const std::string& start,
                                     const std::string& more) const {
  return fmt::format("nats: {{url: '{}:{}', user: {}, password_file: {}, {}}}\n", start, port_,
                     user, (folder_.path() / user).native(), more);
}

}  // namespace gavel::testing
