#include "judge/queue/remote/hub.hpp"

#include "judge/base/log.hpp"
#include "judge/base/rest.hpp"
#include "judge/model/error.hpp"

namespace gavel {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr auto kLookGap = 500ms;

}  // namespace

Hub::Hub(const Desk& desk, bool judges) : desk_(desk) {
  desk.metrics.set_cluster({true, "not connected yet"});
  desk.pool.on_wake([this] { post(std::nullopt); });
  thread_ = std::jthread([this, judges](const std::stop_token& stop) { run(stop, judges); });
}

Hub::~Hub() {
  desk_.pool.on_wake({});
}

void Hub::post(std::optional<nats::Message> request) {
  const std::lock_guard lock(mutex_);
  if (request) requests_.push_back(*std::move(request));
  woken_ = true;
  posted_.notify_one();
}

void Hub::run(const std::stop_token& stop, bool judges) {
  std::optional<Machines> machines;
  do {
    try {
      if (!machines) {
        machines.emplace(
            judges ? std::optional(describe_machine(desk_.pool, "the daemon")) : std::nullopt,
            desk_.pool.site().config.nats.patience);
      }
      desk_.take_back_remote_leases();
      serve(stop, *machines);
      desk_.take_back_remote_leases();
    } catch (const sandbox::Interrupted&) {
      return;
    } catch (const std::exception& error) {
      if (desk_.metrics.cluster().fault != error.what()) {
        log_error("cluster_failed", {{"cause", error.what()}});
      }
      desk_.metrics.set_cluster(
          {true, error.what(), machines ? machines->survey() : std::vector<MachineState>()});
    }
  } while (rest(stop, kLookGap));
}

void Hub::serve(const std::stop_token& stop, Machines& machines) {
  const NatsSettings& settings = desk_.pool.site().config.nats;
  const nats::Connection nats(settings);
  if (nats::admits_strangers(settings)) {
    throw Error(
        "NATS lets in anyone without a password, who could then read tests and forge "
        "verdicts; give it users, as docs/workers.md says");
  }
  if (nats.ask(wire::kAnyone, "")) throw Error("another daemon is using this NATS server");
  Broker broker(desk_, nats, machines);
  const nats::Source requests = nats.listen(wire::kRequests);
  const nats::Source extents = nats.listen(wire::kFile);
  log_info("nats_connected", {{"url", settings.url}});
  const std::jthread listener([&](const std::stop_token& ended) {
    while (!ended.stop_requested()) {
      if (auto request = requests.next()) post(std::move(request));
    }
  });
  const std::jthread librarian(
      [&](const std::stop_token& ended) { serve_files(ended, nats, extents); });

  for (auto next_look = Clock::now(); !stop.stop_requested();) {
    if (nats.is_closed()) throw Error("NATS has closed the connection");
    if (Clock::now() >= next_look) {
      desk_.metrics.set_cluster(
          {true, nats.is_up() ? "" : "NATS does not answer", machines.survey()});
      broker.look_around();
      next_look = Clock::now() + kLookGap;
    }
    std::unique_lock lock(mutex_);
    posted_.wait_until(lock, stop, next_look, [&] { return std::exchange(woken_, false); });
    const std::vector<nats::Message> batch = std::exchange(requests_, {});
    lock.unlock();
    broker.step(batch);
  }
}

void Hub::serve_files(const std::stop_token& stop, const nats::Connection& nats,
                      const nats::Source& requests) const {
  const FileStore& store = desk_.pool.site().store;
  while (!stop.stop_requested()) {
    const auto request = requests.next();
    if (!request) continue;
    try {
      const auto [blob, offset] = wire::decode<wire::Extent>(request->body());
      if (store.holds(blob)) {
        nats.reply(*request, store.map(blob).text().substr(offset.size(), wire::kPiece.size()));
      } else {
        nats.reply(*request, "");
      }
    } catch (const std::exception& error) {
      log_warning("worker_refused", {{"cause", error.what()}});
    }
  }
}

}  // namespace gavel
