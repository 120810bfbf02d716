#pragma once

#include <boost/json/value.hpp>

namespace gavel::cli {

// A report's `explanation`.
void print_explanation(const boost::json::object& explanation);
void print_counterexample(const boost::json::value& found);

}  // namespace gavel::cli
