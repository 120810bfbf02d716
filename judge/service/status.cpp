#include "judge/service/status.hpp"

#include <algorithm>

#include "judge/queue/dispatcher.hpp"
#include "sandbox/client/cgroups.hpp"

namespace gavel {

json::object machine_status(Database& database, const Site& site, int workers) {
  const store::QueueState queue = store::queue_state(database);
  const auto age = [](Timestamp time) { return floor<std::chrono::seconds>(now() - time).count(); };
  json::object view{{"waiting", queue.waiting},
                    {"rejudging", queue.rejudging},
                    {"sandbox", name(site.cgroups.backend)},
                    {"server_at", iso_time(now())}};
  if (queue.oldest) view["longest_wait_s"] = age(*queue.oldest);
  json::array rows;
  for (int index = 0; index < workers; ++index) {
    const std::string worker = worker_name(static_cast<std::size_t>(index));
    json::object row{{"name", worker}};
    const auto job =
        std::ranges::find(queue.under_way, worker, &store::QueueState::UnderWay::worker);
    if (job != queue.under_way.end()) {
      add_fields(row, {{"submission", job->submission}, {"busy_s", age(job->started)}});
    }
    rows.emplace_back(std::move(row));
  }
  view["workers"] = std::move(rows);
  json::array& languages = view["languages"].emplace_array();
  for (const Language& language : site.config.languages.all()) {
    json::object row{{"id", language.id}, {"name", language.name}};
    add_text(row, "obstacle", language.obstacle().value_or(""));
    if (language.offered()) languages.emplace_back(std::move(row));
  }
  return view;
}

}  // namespace gavel
