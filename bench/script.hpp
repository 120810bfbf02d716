// What Gavel is measured against: the compiler, then each test in turn, bare or under isolate.
#pragma once

#include "bench/solutions.hpp"
#include "tests/support/process.hpp"

namespace gavel::testing {

// The least that running a program takes: input from a file, output to a file, and a wait.
Fd spawn_bare(const Words& command, const fs::path& input, int code = 0);

class Script {
 public:
  // Bare if `isolate` is empty. Scripts that exist at once need different boxes.
  explicit Script(std::string isolate = "", int box = 0);
  Script(const Script&) = delete;
  ~Script();

  const fs::path& folder() const { return folder_; }
  // Where a running program sees the folder.
  fs::path inside() const;
  // Gives the command that runs it.
  Words compile(const Solution& solution) const;
  // Gives the output.
  Fd run(const Words& command, const fs::path& input) const;
  // Throws unless it passes every secret test of the package.
  void judge(const Solution& solution, const fs::path& package,
             const std::string& checker = "") const;

 private:
  Words in_box(const Words& arguments) const;

  std::string isolate_;
  int box_;
  TempFolder scratch_;
  fs::path folder_ = scratch_.path();
};

}  // namespace gavel::testing
