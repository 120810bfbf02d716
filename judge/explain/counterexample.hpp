// The smallest failing input.
#pragma once

#include <optional>

#include "judge/grading/worker.hpp"
#include "judge/model/verdict.hpp"

namespace gavel {

struct Search {
  Duration budget = std::chrono::seconds(8);
  Bytes largest_input = KiB(32);
  int first_round = 0;
  int rounds = 40;      // through the sizes, each with a seed of its own
  Duration overhead{};  // what the program may take at any size, as for a table that it fills first
};

// It is valid, the problem's checker rejects the output twice, and it is no secret test.
struct Counterexample {
  Test test;
  Outcome outcome;
  std::string output;  // its start
};

struct Findings {
  std::optional<Counterexample> smallest;
  int inputs = 0;  // that were tried
  int faults = 0;  // inputs on which a program of the problem failed
  std::int64_t largest_size = 0;
  bool only_secret = false;  // it failed only where the input happened to be a secret test
};

// Tries the samples, and then generated inputs from small sizes up. The problem has a `probing`.
Findings search_counterexample(Worker& worker, const Problem& problem, const Source& source,
                               const Search& search = {});

}  // namespace gavel
