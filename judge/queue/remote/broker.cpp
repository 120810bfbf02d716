#include "judge/queue/remote/broker.hpp"

#include <fmt/core.h>

#include "judge/base/hash.hpp"
#include "judge/base/log.hpp"
#include "judge/model/error.hpp"
#include "judge/store/problem_json.hpp"

namespace gavel {
namespace {

// On a lease that no worker has claimed yet.
constexpr const char* kOffered = "(offered)";
constexpr Bytes kLargestReport = MiB(1024);

// A bad message is its sender's fault, and must not end the transaction.
template <class Message>
Message read(std::string_view text) {
  try {
    return wire::decode<Message>(text);
  } catch (const std::exception&) {
    throw Error("the daemon cannot read this message; run the same Gavel on every machine");
  }
}

}  // namespace

Broker::Broker(const Desk& desk, const nats::Connection& nats, Machines& machines)
    : desk_(desk), nats_(nats), machines_(machines), issuer_(random_token()) {}

void Broker::step(const std::vector<nats::Message>& requests) {
  Transaction transaction(desk_.database);
  for (const nats::Message& request : requests) {
    std::string reply = answer(request);
    after_commit_.emplace_back([&, reply = std::move(reply)] { nats_.reply(request, reply); });
  }
  for (auto& [ticket, report] : std::exchange(lost_, {})) close(ticket, std::move(report));
  for (const auto& [team, abilities] : machines_.teams()) {
    if (nats_.is_up() && unfit_versions_.contains(team)) offer_work(team, abilities);
  }
  transaction.commit();
  for (const auto& action : std::exchange(after_commit_, {})) action();
}

void Broker::look_around() {
  const auto teams = machines_.teams();
  std::set<std::string> emptied;
  for (const auto& team : teams) {
    if (!nats_.is_up()) break;
    if (nats_.ensure_queue(team.first)) emptied.insert(team.first);
    unfit_versions_.try_emplace(team.first);
  }
  const Duration patience = desk_.pool.site().config.nats.patience;
  for (auto& [ticket, offer] : offers_) {
    // Twice as long as JetStream waits, which is the usual way to learn of a lost worker.
    const bool silent = Clock::now() - offer.heard > 2 * patience;
    if (offer.token.empty()) {
      if (silent || emptied.contains(offer.team) || !teams.contains(offer.team)) {
        lost_.emplace_back(ticket, report_of_interruption());
      }
    } else if (silent) {
      lost_.emplace_back(ticket,
                         nats_.is_up() ? report_of_lost_worker() : report_of_interruption());
    }
  }
}

std::string Broker::answer(const nats::Message& request) {
  try {
    if (request.subject() == wire::kHello) return greet(request.body());
    if (request.subject() == wire::kStart) return start(read<wire::Claim>(request.body()));
    if (request.subject() == wire::kResult) receive(request.body());
    return "";
  } catch (const Error& error) {
    log_warning("worker_refused", {{"cause", error.what()}});
    return request.subject() == wire::kHello ? error.what() : "";
  }
}

Broker::Offer* Broker::claimed(const wire::Claim& claim) {
  const auto found = offers_.find(claim.ticket);
  if (found == offers_.end() || claim.token.empty() || found->second.token != claim.token) {
    return nullptr;
  }
  found->second.heard = Clock::now();
  return &found->second;
}

std::string Broker::greet(std::string_view text) {
  const auto hello = read<wire::Hello>(text);
  if (hello.protocol != wire::kProtocol) {
    throw Error("the daemon is of another version; run the same Gavel on every machine");
  }
  wire::check_machine_name(hello.name);
  machines_.hear(hello);
  for (const wire::Beat& beat : hello.beats) {
    if (claimed(beat.claim) == nullptr) continue;
    for (const TestResult& test : beat.tests) desk_.live.add(beat.claim.ticket.judging, test);
  }
  return "";
}

std::string Broker::start(const wire::Claim& claim) {
  const auto found = offers_.find(claim.ticket);
  if (found == offers_.end()) return "";
  Offer& offer = found->second;
  if (offer.token.empty()) {
    offer.token = claim.token;
    offer.lease.worker = claim.worker;
    // A discarded rejudge takes its judgings with it.
    if (!store::hand_over(desk_.database, offer.lease)) {
      offers_.erase(found);
      return "";
    }
    after_commit_.emplace_back([this, id = claim.ticket.judging] { desk_.live.start(id); });
  } else if (offer.token != claim.token) {
    // JetStream has delivered it again. The first to get it may be the one who asks late.
    if (Clock::now() - offer.heard > desk_.pool.site().config.nats.patience / 2) {
      close(claim.ticket, report_of_lost_worker());
    }
    return "";
  }
  offer.heard = Clock::now();
  const store::Lease& lease = offer.lease;
  return wire::encode(wire::Order{version(lease.version_id).definition,
                                  desk_.pool.site().store.put(lease.source), lease.language,
                                  lease.filename});
}

void Broker::receive(std::string_view text) {
  const std::size_t end = text.find('\n');
  const auto piece = read<wire::Piece>(text.substr(0, end));
  Offer* offer = claimed(piece.claim);
  if (offer == nullptr || piece.offset != bytes(offer->report.size())) return;
  if (piece.offset > kLargestReport) throw Error("a report is too large");
  offer->report += text.substr(end + 1);
  if (piece.last) close(piece.claim.ticket, read<Report>(offer->report));
}

void Broker::close(const wire::Ticket& ticket, Report report) {
  auto offer = offers_.extract(ticket);
  if (!offer) return;
  const Desk::Ending ending = desk_.settle(offer.mapped().lease, report);
  after_commit_.emplace_back(
      [this, ending, lease = std::move(offer.mapped().lease), report = std::move(report)] {
        desk_.announce(lease, report, ending);
        if (lease.attempt > 1) desk_.pool.wake();  // another suspect may have waited for it
        if (report.verdict != Verdict::AC) desk_.pool.wake_background();
      });
}

void Broker::offer_work(const std::string& team, const Machines::Team& abilities) {
  std::vector<std::int64_t>& unfit = unfit_versions_.at(team);
  auto held =
      std::ranges::count_if(offers_, [&](const auto& each) { return each.second.team == team; });
  while (held < abilities.slots) {
    const auto lease = store::take_judging(desk_.database, kOffered, {abilities.languages, unfit});
    if (!lease) return;
    if (!std::ranges::includes(abilities.languages, version(lease->version_id).languages)) {
      unfit.push_back(lease->version_id);
      store::give_back(desk_.database, *lease);
      after_commit_.emplace_back([this] { desk_.pool.wake(); });
      continue;
    }
    const wire::Ticket ticket{lease->judging_id, lease->attempt, issuer_};
    offers_[ticket] = {*lease, team};
    after_commit_.emplace_back(
        [this, team, ticket] { nats_.publish(wire::kTickets + team, wire::encode(ticket)); });
    ++held;
  }
}

const Broker::Version& Broker::version(std::int64_t id) {
  const FileStore& store = desk_.pool.site().store;
  Version& known = versions_[id];
  if (store.holds(known.definition)) return known;
  Problem problem = *desk_.problems.version(id);
  problem.documents.clear();
  problem.probing.reset();
  known.definition = store.put(store::encode(problem));
  for (const auto& jury : {problem.checker, problem.interactor}) {
    if (jury) known.languages.insert(jury->source.language);
  }
  if (problem.grader) known.languages.insert(problem.grader->language);
  return known;
}

}  // namespace gavel
