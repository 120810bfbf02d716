#include "judge/service/status.hpp"

#include <algorithm>

#include "judge/model/text.hpp"
#include "judge/queue/desk.hpp"
#include "sandbox/client/cgroups.hpp"

namespace gavel {

json::object machine_status(Database& database, const Site& site, int workers,
                            const Metrics& metrics) {
  const store::QueueState queue = store::queue_state(database);
  const auto age = [](Timestamp time) { return floor<std::chrono::seconds>(now() - time).count(); };
  json::object view{{"waiting", queue.waiting},
                    {"rejudging", queue.rejudging},
                    {"sandbox", name(site.cgroups.backend)},
                    {"server_at", iso_time(now())}};
  if (queue.oldest) view["longest_wait_s"] = age(*queue.oldest);
  const auto row_of = [&](const std::string& worker) {
    json::object row{{"name", printable(worker)}};
    const auto job =
        std::ranges::find(queue.under_way, worker, &store::QueueState::UnderWay::worker);
    if (job != queue.under_way.end()) {
      add_fields(row, {{"submission", job->submission}, {"busy_s", age(job->started)}});
    }
    return row;
  };
  json::array rows;
  for (int index = 0; index < workers; ++index) {
    rows.emplace_back(row_of(worker_name(static_cast<std::size_t>(index))));
  }
  for (const store::QueueState::UnderWay& job : queue.under_way) {
    if (job.worker.find('/') != std::string::npos) rows.emplace_back(row_of(job.worker));
  }
  view["workers"] = std::move(rows);
  view["disk_full"] = !site.store.has_room();
  if (const ClusterState cluster = metrics.cluster(); cluster.configured) {
    json::object& part = view["cluster"].emplace_object();
    add_text(part, "fault", cluster.fault);
    part["machines"] = list_view(cluster.machines, [](const MachineState& machine) {
      return json::object{{"name", machine.name},
                          {"up", machine.up},
                          {"slots", machine.slots},
                          {"warnings", texts_view(machine.warnings)}};
    });
  }
  json::array& languages = view["languages"].emplace_array();
  for (const Language& language : site.config.languages.all()) {
    json::object row{{"id", language.id}, {"name", language.name}};
    add_text(row, "obstacle", language.obstacle().value_or(""));
    if (language.offered()) languages.emplace_back(std::move(row));
  }
  return view;
}

std::string metrics_text(Database& database, const Site& site, int workers,
                         const Metrics& metrics) {
  return metrics.text(store::queue_state(database), workers,
                      bytes(fs::space(site.store.root()).available));
}

}  // namespace gavel
