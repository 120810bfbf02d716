#pragma once

#include <functional>

#include "judge/queue/desk.hpp"
#include "judge/queue/remote/machines.hpp"
#include "judge/queue/remote/nats.hpp"

namespace gavel {

// Keeps the leases that other machines have, as wire.hpp says. One thread uses it.
class Broker {
 public:
  Broker(const Desk& desk, const nats::Connection& nats, Machines& machines);

  // Answers the requests and offers more work, all in one transaction. After a failure, take back
  // this one's leases and make a new Broker.
  void step(const std::vector<nats::Message>& requests);
  // Call it every second or so, to notice what has been lost.
  void look_around();

 private:
  using Clock = std::chrono::steady_clock;

  struct Offer {
    store::Lease lease;
    std::string team;
    Clock::time_point heard = Clock::now();
    std::string token;  // of the claim, once there is one
    std::string report;
  };

  struct Version {
    Blob definition;
    std::set<std::string> languages;  // of its checker, interactor and grader
  };

  std::string answer(const nats::Message& request);
  std::string greet(std::string_view text);
  std::string start(const wire::Claim& claim);
  void receive(std::string_view text);
  void offer_work(const std::string& team, const Machines::Team& abilities);
  void close(const wire::Ticket& ticket, Report report);
  Offer* claimed(const wire::Claim& claim);
  const Version& version(std::int64_t id);

  const Desk& desk_;
  const nats::Connection& nats_;
  Machines& machines_;
  std::string issuer_;
  std::map<wire::Ticket, Offer> offers_;
  std::map<std::int64_t, Version> versions_;
  std::map<std::string, std::vector<std::int64_t>> unfit_versions_;  // by team, if it has a queue
  std::vector<std::pair<wire::Ticket, Report>> lost_;
  std::vector<std::function<void()>> after_commit_;
};

}  // namespace gavel
