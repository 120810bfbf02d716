#pragma once

#include <sys/types.h>

#include <boost/json/value.hpp>
#include <functional>
#include <string>
#include <vector>

#include "judge/base/files.hpp"

namespace gavel::testing {

using Words = std::vector<std::string>;

// A program of this build, such as "gavel".
fs::path built(const std::string& name);

struct Finished {
  int code = 0;  // 128 plus the signal, if one ended it
  std::string out;
  std::string err;

  boost::json::value json() const;
};

// A trusted program, outside the sandbox. It is killed at the end of its scope.
class Process {
 public:
  // `environment` adds to a minimal one.
  explicit Process(const Words& command, const Words& environment = {},
                   std::string_view input = "");
  Process(const Process&) = delete;
  ~Process();

  pid_t id() const { return id_; }
  std::string out() const;
  std::string err() const;
  bool ended() const;
  Finished wait();

 private:
  Fd out_ = memory_file();
  Fd err_ = memory_file();
  pid_t id_ = 0;
};

Finished execute(const Words& command, const Words& environment = {}, std::string_view input = "");

// Tries for up to two minutes.
bool eventually(const std::function<bool()>& condition);

// Children first, then theirs.
std::vector<pid_t> descendants(pid_t process);

}  // namespace gavel::testing
