// The one pipeline: compile, then run and check each test.
#pragma once

#include <functional>

#include "judge/grading/worker.hpp"
#include "judge/model/report.hpp"

namespace gavel {

struct Job {
  const Problem& problem;
  Source source;
  bool all_tests = false;  // also those that can no longer change the result
};

// Hears of each test as it ends, on the worker's thread.
using Progress = std::function<void(const TestResult&)>;

// Any fault of the judge or the problem gives JE. Throws only sandbox::Interrupted.
Report judge(Worker& worker, const Job& job, const Progress& progress = {});

// Throws an Error if the problem or this machine cannot take this source at all.
void admit(const Problem& problem, const Language& language, std::string_view source);

}  // namespace gavel
