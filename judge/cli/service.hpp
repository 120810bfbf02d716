// What the commands that run until they are stopped have in common.
#pragma once

#include "judge/grading/pool.hpp"

namespace gavel::cli {

// Starts the log, and holds SIGTERM and SIGINT back, so that a stop during the start is clean too.
void start_as_service();
void release_stop_signals();
// In place of that. Gives whether one came.
bool await_stop_signal(std::chrono::seconds time);

// Of what an earlier process left. Hold the data folder's lock.
void clear_scratch(const FileStore& store);
void warm_up_when_idle(Pool& pool);

}  // namespace gavel::cli
