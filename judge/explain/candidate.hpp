#pragma once

#include "judge/grading/jury.hpp"

namespace gavel {

// A program under study, compiled once and run as the pipeline runs it.
class Candidate {
 public:
  // Throws an Error if it does not compile.
  Candidate(Worker& worker, const Problem& problem, const Source& source, Procedure procedure = {});

  // With this much time in place of the problem's limit.
  Attempt run(const Test& test, Duration time);
  bool accepts_answer(const Test& test);

 private:
  Worker& worker_;
  const Problem& problem_;
  Jury jury_;
  Executable program_;
};

}  // namespace gavel
