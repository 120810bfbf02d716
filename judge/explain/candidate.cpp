#include "judge/explain/candidate.hpp"

#include "judge/model/error.hpp"

namespace gavel {
namespace {

Executable compiled(Worker& worker, const Problem& problem, const Source& source) {
  const auto program = compile_submission(worker, problem, source).program;
  if (!program) throw Error("the program does not compile");
  return *program;
}

}  // namespace

Candidate::Candidate(Worker& worker, const Problem& problem, const Source& source,
                     Procedure procedure)
    : worker_(worker),
      problem_(problem),
      jury_(worker, problem, procedure),
      program_(compiled(worker, problem, source)) {}

Attempt Candidate::run(const Test& test, Duration time) {
  Allowance allowance = problem_.allowance_for(program_.language->id, test);
  allowance.time = time;
  return jury_.try_program(program_, test, allowance);
}

bool Candidate::accepts_answer(const Test& test) {
  return jury_.check(test, worker_.store().open(test.answer)).outcome.verdict == Verdict::AC;
}

}  // namespace gavel
