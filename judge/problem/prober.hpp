#pragma once

#include <optional>

#include "judge/problem/tools.hpp"

namespace gavel {

// Makes new tests for a problem that has a `probing`. They are like its last test in all but their
// files. Everything is cached by hash, so each student meets the same ones at little cost.
class Prober {
 public:
  Prober(Worker& worker, const Problem& problem);
  Prober(const Prober&) = delete;

  // Seeds follow from the secret tests, so they are none that an author would have typed for one.
  std::int64_t seed(int number) const { return first_seed_ + number; }

  // These throw an Error that says why, if a program fails or the input is not valid.
  Blob generate(const Probing::Arguments& call, std::int64_t size, std::int64_t seed) const;
  // Its answer is not the right one until it has been through `answered`.
  Test validated(const Blob& input) const;
  Test answered(Test test) const;

 private:
  Worker& worker_;
  Package package_;
  std::int64_t first_seed_;
  Tools tools_;
};

// Throws an Error unless the solver passes the problem's tests.
void check_solver(Worker& worker, const Problem& problem);

// What the names of tests start with that were added to a problem on the server.
inline constexpr std::string_view kAddedTest = "secret/added-";
// Makes a test of the input, unless the problem has it. Throws an Error if
// it is not valid there or if the accepted solutions disagree on it.
Problem with_test(Worker& worker, Problem problem, const Blob& input);

}  // namespace gavel
