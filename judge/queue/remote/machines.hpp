// What is known of each machine that judges, and how they differ.
#pragma once

#include <chrono>

#include "judge/grading/pool.hpp"
#include "judge/queue/metrics.hpp"
#include "judge/queue/remote/wire.hpp"

namespace gavel {

// Its languages and speed. Do not call it from a task of the pool.
wire::Hello describe_machine(Pool& pool, const std::string& name);

// How `machine` would judge otherwise than `model`, in words.
std::vector<std::string> differences(const wire::Hello& machine, const wire::Hello& model);

class Machines {
 public:
  struct Team {
    std::vector<std::string> languages;
    int slots = 0;
  };

  // Each is compared with `own`, or with the first to come if the daemon does not judge.
  Machines(std::optional<wire::Hello> own, Duration patience)
      : model_(std::move(own)), patience_(patience) {}

  void hear(wire::Hello hello);
  // Of those that are up.
  std::map<std::string, Team> teams() const;
  // Also notices those that have gone silent.
  std::vector<MachineState> survey();

 private:
  struct Member {
    wire::Hello hello;
    std::string team;
    std::chrono::steady_clock::time_point heard;
    MachineState state;
  };

  std::optional<wire::Hello> model_;
  Duration patience_;
  std::map<std::string, Member> members_;
};

}  // namespace gavel
