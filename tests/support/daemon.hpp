#pragma once

#include <optional>
#include <string>

#include "tests/support/package.hpp"
#include "tests/support/process.hpp"

namespace gavel::testing {

// A real `gavel serve` on a free loopback port, with a data folder of its own.
class Daemon {
 public:
  explicit Daemon(const std::string& settings = "bundled_problems: false\n");
  ~Daemon();

  // Returns once it is ready.
  void start(const Words& arguments = {});
  Finished stop(int signal);

  const fs::path& home() const { return home_.path(); }
  fs::path data() const { return home() / "data"; }
  const std::string& url() const { return url_; }
  std::uint16_t port() const;
  const Process& process() const { return *process_; }

  Fd open_connection() const;
  // Sends the text, and reads until the daemon closes the connection.
  std::string exchange(const std::string& text) const;

  // Gives the token.
  std::string add_user(const std::string& name, const std::string& role) const;
  // Runs a client command.
  Finished as(const std::string& token, Words arguments) const;
  // Writes a file or a folder in the home, and gives its path.
  std::string file(const std::string& name, std::string_view content) const;
  std::string folder(const std::string& name, const Files& files) const;

 private:
  TempFolder home_;
  std::optional<Process> process_;
  std::string url_;
};

}  // namespace gavel::testing
