// A daemon with an instructor, and its log.
#pragma once

#include "bench/solutions.hpp"
#include "judge/web/client.hpp"
#include "tests/support/daemon.hpp"

namespace gavel::testing {

inline constexpr const char* kInstructor = "bench";

// How many lines of the daemon's log are this event and hold `detail`.
int logged(const Daemon& daemon, const std::string& event, std::string_view detail = "");
void await_warmth(const Daemon& daemon);

class Classroom {
 public:
  // Returns once the daemon is warm.
  Classroom();

  const Daemon& daemon() const { return daemon_; }
  ApiClient api() const { return {daemon_.url(), token_}; }
  // Runs a client command as the instructor. Throws if it fails.
  void command(const Words& arguments) const;
  // Publishes A+B, or a new version of it, and gives the package's folder.
  fs::path publish(const std::string& problem, int tests) const;
  // Throws unless it is accepted.
  void judge(const std::string& problem, const Solution& solution) const;
  // Returns as soon as it is queued.
  void submit(const std::string& token, const std::string& problem, const Solution& solution) const;

 private:
  Daemon daemon_;
  std::string token_;
};

}  // namespace gavel::testing
