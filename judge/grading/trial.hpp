// Runs that someone wants to look at, and that count for nothing. They are unscored, keep more of
// the output, and record an interactive test's transcript. Each is otherwise as `judge`.
#pragma once

#include <string>
#include <string_view>

#include "judge/grading/worker.hpp"
#include "judge/model/report.hpp"

namespace gavel {

inline constexpr Bytes kTrialOutput = KiB(64);
inline constexpr Bytes kLargestTrialInput = MiB(16);

// Every test that students may always see. Throws an Error if there is none.
Report try_samples(Worker& worker, const Problem& problem, const Source& source);

// One visible test named "input", with the first sample's arguments and files. Nothing is checked:
// AC means that the program ended well. Throws an Error for an interactive problem.
Report try_input(Worker& worker, const Problem& problem, const Source& source,
                 std::string_view input);

// That one test, as secret as ever. Throws an Error if there is none of this name.
Report replay_test(Worker& worker, const Problem& problem, const Source& source,
                   const std::string& test_name);

}  // namespace gavel
