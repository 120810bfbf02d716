// How the time grows.
#pragma once

#include "judge/explain/curve.hpp"
#include "judge/grading/worker.hpp"

namespace gavel {

struct Growth {
  Timings own;
  Timings reference;
  std::int64_t largest = 0;
};

// Times the program and the reference on the timed call that troubles the program most. The problem
// has a `probing`. The program may take `overhead` at any size.
Growth measure_growth(Worker& worker, const Problem& problem, const Source& source,
                      Duration overhead);

}  // namespace gavel
