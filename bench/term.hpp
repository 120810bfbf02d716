#pragma once

#include <cstdint>

#include "judge/store/database.hpp"

namespace gavel::testing {

inline constexpr int kStudents = 2000;
inline constexpr int kAssignments = 12;
inline constexpr int kTasks = 4;  // in each

// Writes a whole term into the course `big`: students s0001 and on, with the grader `grader`, and
// problems p1 and on, which are copies of `sum`. p1 has a second version.
void fill_term(Database& database, std::int64_t submissions);

}  // namespace gavel::testing
