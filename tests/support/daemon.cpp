#include "tests/support/daemon.hpp"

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
