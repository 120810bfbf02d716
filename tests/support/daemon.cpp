#include "tests/support/daemon.hpp"

#include <arpa/inet.h>

#include <csignal>
#include <stdexcept>

namespace gavel::testing {

Daemon::Daemon(const std::string& settings) {
  file("settings.yaml", settings);
}

Daemon::~Daemon() {
  if (process_) kill(process_->id(), SIGTERM);
  if (process_) eventually([&] { return process_->ended(); });
}

void Daemon::start(const Words& arguments) {
  Words command{built("gavel"), "serve",       "--data",   data(),
                "--listen",     "127.0.0.1:0", "--config", home() / "settings.yaml"};
  command.insert(command.end(), arguments.begin(), arguments.end());
  process_.emplace(command);
  eventually([&] { return process_->ended() || process_->out().find('\n') != std::string::npos; });
  const std::string greeting = process_->out();
  const std::size_t start = greeting.find("http://");
  if (start == std::string::npos) throw std::runtime_error("no daemon: " + process_->err());
  url_ = greeting.substr(start, greeting.find(',') - start);
}

Finished Daemon::stop(int signal) {
  kill(process_->id(), signal);
  Finished finished = process_->wait();
  process_.reset();
  return finished;
}

std::uint16_t Daemon::port() const {
  return static_cast<std::uint16_t>(std::stoi(url_.substr(url_.rfind(':') + 1)));
}

Fd Daemon::open_connection() const {
  Fd connection(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  const sockaddr_in address{AF_INET, htons(port()), {htonl(INADDR_LOOPBACK)}};
  check(connect(connection.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address),
        "connect");
  return connection;
}

std::string Daemon::exchange(const std::string& text) const {
  const Fd connection = open_connection();
  write_all(connection.get(), text, "send");
  return read_all(connection.get());
}

std::string Daemon::add_user(const std::string& name, const std::string& role) const {
  const Finished added = as("", {"user", "add", name, "--role", role, "--data", data(), "--json"});
  return std::string(added.json().at("token").as_string());
}

Finished Daemon::as(const std::string& token, Words arguments) const {
  arguments.insert(arguments.begin(), built("gavel"));
  return execute(arguments,
                 {"GAVEL_URL=" + url_, "GAVEL_TOKEN=" + token, "HOME=" + home().native()});
}

std::string Daemon::file(const std::string& name, std::string_view content) const {
  write_file(home() / name, content);
  return home() / name;
}

std::string Daemon::folder(const std::string& name, const Files& files) const {
  fs::remove_all(home() / name);
  write_files(home() / name, files);
  return home() / name;
}

}  // namespace gavel::testing
