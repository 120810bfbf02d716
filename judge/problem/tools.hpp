#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/grading/compile.hpp"
#include "judge/problem/package.hpp"
#include "judge/problem/workshop.hpp"

namespace gavel {

// What these programs may use.
Allowance tool_allowance();

enum class Cache { use, bypass };

struct TestFiles {
  Blob input;
  std::optional<Blob> answer;
};

// A package's generators, solvers and validators, compiled. Calls run in the sandbox, may come from
// several workers at once, and throw an Error that names the test when the program fails.
class Tools {
 public:
  // Compiles these keys of Package::programs, and the jury.
  Tools(Workshop& workshop, const Package& package, const std::vector<std::string>& programs);
  // Compiles all of them, on one worker. Each call gets this much time.
  Tools(Worker& worker, const Package& package, Duration time);

  TestFiles generate(Worker& worker, const DeclaredTest& test, Cache cache = Cache::use) const;
  // Whether a second run gives this input too. Only a yes is cached.
  bool repeats(Worker& worker, const DeclaredTest& test, const Blob& input) const;
  Blob solve(Worker& worker, const DeclaredTest& test, const Blob& input) const;
  // Why the input is not valid.
  std::optional<std::string> validate(Worker& worker, const std::string& validator,
                                      const DeclaredTest& test, const Blob& input) const;

 private:
  Executable compiled(Worker& worker, const std::string& path) const;

  const Package& package_;
  Allowance allowance_ = tool_allowance();
  std::map<std::string, Executable> programs_;
};

}  // namespace gavel
