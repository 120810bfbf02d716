#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "judge/base/log.hpp"
#include "judge/cli/machine.hpp"
#include "judge/cli/places.hpp"
#include "judge/cli/service.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/model/error.hpp"
#include "judge/queue/remote/machines.hpp"
#include "judge/queue/remote/outpost.hpp"
#include "judge/service/janitor.hpp"

namespace gavel::cli {
namespace {

std::string host_name() {
  std::array<char, 256> name{};
  check(gethostname(name.data(), name.size() - 1), "gethostname");
  return name.data();
}

}  // namespace

Exit worker_command(const Options& options) {
  start_as_service();
  const Config config = load_config(options);
  if (config.nats.url.empty()) throw Error("the settings have no `nats`; see docs/workers.md");
  const std::string name = options.name.empty() ? host_name() : options.name;
  wire::check_machine_name(name);

  const fs::path data = options.data.empty() ? cache_folder() / "worker" : data_folder(options);
  if (fs::exists(data / "gavel.db")) {
    throw Error(data.native() + " is a daemon's; give the worker a folder of its own with --data");
  }
  make_data_folder(data);
  const Fd lock = lock_data_folder(data);
  const FileStore files(data / "worker-files");
  clear_scratch(files);
  Machine machine(config, files, {data},
                  std::max(1, options.workers.value_or(local_workers(config))));
  Pool& pool = machine.pool();
  const Janitor janitor(files, config.caches, {});

  const Outpost outpost(config.nats, describe_machine(pool, name), judge_on(pool));
  const std::shared_ptr<void> interrupt_first(nullptr, [&](void*) { pool.stop(); });
  warm_up_when_idle(pool);
  log_info("ready", {{"name", name}, {"workers", pool.size()}, {"nats", config.nats.url}});
  print(fmt::format("{} takes jobs from {}.", name, config.nats.url));
  while (!await_stop_signal(std::chrono::seconds(1))) {
    if (const std::string obstacle = outpost.obstacle(); !obstacle.empty()) throw Error(obstacle);
  }
  log_info("stopping");
  return Exit::done;
}

}  // namespace gavel::cli
