#pragma once

#include "judge/grading/worker.hpp"
#include "judge/queue/metrics.hpp"
#include "judge/service/views.hpp"

namespace gavel {

// The workers, the queue and the languages, for admins.
json::object machine_status(Database& database, const Site& site, int workers,
                            const Metrics& metrics);
// The same and more, for Prometheus.
std::string metrics_text(Database& database, const Site& site, int workers, const Metrics& metrics);

}  // namespace gavel
