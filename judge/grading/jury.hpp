#pragma once

#include <optional>
#include <string>

#include "judge/grading/conventions.hpp"
#include "judge/model/scoring.hpp"

namespace gavel {

// One run of a program on a test, or the decisive one of several passes.
struct Attempt {
  Run run;  // an interactive run's output is what a testlib interactor wrote for the checker
  Check check;
  int runs = 1;
  std::string transcript;  // of all passes, if it was recorded
};

// How a trial differs from judging.
struct Procedure {
  Recording recording = Recording::off;
  bool checks_output = true;  // otherwise a program that ends well is accepted
};

// A problem's checker, interactor and grader, compiled. A failure of one throws.
class Jury {
 public:
  // Throws an Error if one does not compile.
  Jury(Worker& worker, const Problem& problem, Procedure procedure = {});

  // Runs the program and decides the test.
  Attempt try_program(const Executable& program, const Test& test, const Allowance& allowance);
  // Whether this output is right.
  Check check(const Test& test, const Fd& output);
  double points_for(const Test& test, const Check& check) const;
  Mark grade(const Group& group, const std::vector<Mark>& marks);

 private:
  struct Pass {
    Attempt attempt;
    Fd feedback;  // the folder of a jury program that accepted it
  };

  Pass run_pass(const sandbox::Request& request, const Test& test, const Allowance& allowance,
                const CheckedFiles& files);
  Pass converse(const sandbox::Request& request, const Test& test, const Allowance& allowance,
                const CheckedFiles& files);
  Check check(const Test& test, const Fd& output, const CheckedFiles& files, Fd& feedback);
  CheckedFiles files_of(const Test& test) const;

  Worker& worker_;
  const Problem& problem_;
  Procedure procedure_;
  std::optional<Executable> checker_;
  std::optional<Executable> interactor_;
  std::optional<Executable> grader_;
};

// For remembering what a run gave.
std::string key_of_run(const std::string& purpose, const sandbox::Request& request);

// For a package's own programs. A compile error throws an Error about `what`.
Executable compile_tool(Worker& worker, const Source& source, const std::string& what);

// Runs a submission or a solver on a test as the problem says: with its arguments and files, and
// with named files in place of the standard streams. `input` is a path in the store.
sandbox::Request test_request(const FileStore& store, const Problem& problem,
                              const Executable& program, const Test& test,
                              const Allowance& allowance, const std::string& input);

}  // namespace gavel
