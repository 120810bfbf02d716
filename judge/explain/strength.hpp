// How strong the tests are: programs that pass them all, although a generated input shows them
// wrong.
#pragma once

#include <boost/json/value.hpp>

#include "judge/explain/mutation.hpp"
#include "judge/grading/worker.hpp"

namespace gavel {

inline constexpr std::size_t kMostMutants = 60;

// Of the reference solver. Throws an Error unless the problem has a `probing`.
std::vector<Mutant> reference_mutants(const FileStore& store, const Problem& problem);
Source mutant_source(const FileStore& store, const Problem& problem, std::string_view text);

// The `outcome` is one of:
//   broken    it does not compile
//   caught    a test rejects it
//   unshaken  it passes the tests and every generated input, and may well be right
//   hole      it passes the tests, and fails the `counterexample`, whose file is `input`
boost::json::object examine_suspect(Worker& worker, const Problem& problem, const Source& source);

// The counts of each outcome among `suspects`, and the `holes`, each with all its fields.
boost::json::object strength_view(const boost::json::array& suspects);

}  // namespace gavel
