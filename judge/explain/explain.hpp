// What can be said of one judging, as the fields of a report's `explanation`.
#pragma once

#include <boost/json/value.hpp>
#include <vector>

#include "judge/explain/counterexample.hpp"
#include "judge/model/course.hpp"
#include "judge/model/report.hpp"

namespace gavel {

// Those that have something to say about this verdict, in the order to make them. Growth is among
// them after a TLE, and `on_request` also for a program that passed.
std::vector<Study> studies_for(const Problem& problem, const Language& language, Verdict verdict,
                               bool on_request);

// May be empty. A fault of the problem's own programs throws.
boost::json::object explain(Worker& worker, const Problem& problem, const Source& source,
                            const Report& report, Study study);

boost::json::object counterexample_view(const FileStore& store, const Counterexample& found);

}  // namespace gavel
