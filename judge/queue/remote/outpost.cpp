#include "judge/queue/remote/outpost.hpp"

#include <fcntl.h>

#include "judge/base/hash.hpp"
#include "judge/base/log.hpp"
#include "judge/base/rest.hpp"
#include "judge/model/text.hpp"
#include "judge/queue/dispatcher.hpp"
#include "judge/store/problem_json.hpp"

namespace gavel {
namespace {

using namespace std::chrono_literals;

constexpr auto kRetryGap = 250ms;
constexpr std::chrono::milliseconds kLongestBeatGap = 1s;
// A machine that keeps failing must not use up the attempts of every job.
constexpr std::chrono::milliseconds kFirstRest = 1s;
constexpr std::chrono::milliseconds kLongestRest = 60s;
// These keep a heartbeat small. The report has the rest.
constexpr std::size_t kMostTestsABeat = 500;
constexpr std::size_t kLongestMessage = 200;

void fetch(const FileStore& store, const Blob& blob, const Outpost::Download& download) {
  if (store.holds(blob)) return;
  const Fd lock = store.lock(key_of({"fetch", blob.hash}), true);
  if (store.holds(blob)) return;
  const TempFolder folder(store.scratch());
  write_file(folder.path() / "file", [&](const Sink& take) { download(blob, take); });
  if (store.put(stream_of(open_at(AT_FDCWD, folder.path() / "file", O_RDONLY))) != blob) {
    throw StoreFault("the file " + blob.hash + " came damaged");
  }
}

}  // namespace

Outpost::Judge judge_on(Pool& pool) {
  return [&pool](const wire::Order& order, const Outpost::Download& download,
                 const Progress& progress) {
    const FileStore& store = pool.site().store;
    for (const Blob& blob : {order.problem, order.source}) fetch(store, blob, download);
    const std::string definition(store.map(order.problem).text());
    for (const Blob& blob : store::blobs_in(definition)) fetch(store, blob, download);
    const Problem problem = store::decode_problem(definition);
    const store::SourceFile file{order.filename, std::string(store.map(order.source).text())};
    Report report;
    pool.run([&](Worker& worker) {
      report = judge(worker, {problem, submitted_source(worker, problem, order.language, file)},
                     progress);
    });
    return report;
  };
}

Outpost::Outpost(const NatsSettings& settings, wire::Hello machine, Judge judge)
    : nats_(settings),
      patience_(settings.patience),
      machine_(std::move(machine)),
      judge_(std::move(judge)),
      slots_(static_cast<std::size_t>(machine_.slots)) {
  threads_.emplace_back([this](const std::stop_token& stop) {
    const auto gap = std::min(kLongestBeatGap, ceil<std::chrono::milliseconds>(patience_ / 5));
    do {
      beat();
    } while (rest(stop, gap));
  });
  for (Slot& slot : slots_) {
    threads_.emplace_back([this, &slot](const std::stop_token& stop) { work(stop, slot); });
  }
}

Outpost::~Outpost() {
  for (std::jthread& thread : threads_) thread.request_stop();
  threads_.clear();
  machine_.slots = 0;
  nats_.ask(wire::kHello, wire::encode(machine_));
}

std::string Outpost::obstacle() const {
  const std::lock_guard lock(mutex_);
  return nats_.is_closed() ? "NATS has closed the connection" : refusal_;
}

void Outpost::beat() {
  wire::Hello hello = machine_;
  const bool rests = resting();
  std::vector<nats::Message> tickets;
  std::unique_lock lock(mutex_);
  std::size_t room = kMostTestsABeat;
  for (Slot& slot : slots_) {
    if (rests && !slot.ticket) --hello.slots;
    if (!slot.ticket) continue;
    tickets.push_back(*slot.ticket);
    std::vector<TestResult>& tests = slot.beat.tests;
    const auto end = tests.begin() + static_cast<std::ptrdiff_t>(std::min(room, tests.size()));
    room -= hello.beats.emplace_back(slot.beat.claim, std::vector(tests.begin(), end)).tests.size();
    tests.erase(tests.begin(), end);
  }
  lock.unlock();
  for (const nats::Message& ticket : tickets) ticket.keep();
  const auto refusal = nats_.ask(wire::kHello, wire::encode(hello));
  lock.lock();
  if (refusal) refusal_ = *refusal;
  if (std::exchange(answered_, refusal.has_value()) != refusal.has_value()) {
    refusal ? log_info("daemon_answers") : log_warning("daemon_silent");
  }
}

std::string Outpost::insist(const std::stop_token& stop, const char* subject,
                            std::string_view body) const {
  for (;;) {
    if (auto answer = nats_.ask(subject, body)) return *std::move(answer);
    if (!rest(stop, kRetryGap)) throw sandbox::Interrupted();
  }
}

void Outpost::work(const std::stop_token& stop, Slot& slot) {
  std::optional<nats::Source> queue;
  while (!(queue = nats_.pull_from(machine_.team()))) {
    if (!rest(stop, kRetryGap)) return;
  }
  while (!stop.stop_requested()) {
    if (!nats_.is_up() || resting()) {
      rest(stop, kRetryGap);
    } else if (const auto ticket = queue->next()) {
      std::optional<Cause> cause;
      try {
        cause = take(stop, slot, *ticket);
      } catch (const sandbox::Interrupted&) {
        return;
      } catch (const std::exception& error) {
        log_error("ticket_failed", {{"cause", error.what()}});
      }
      ticket->acknowledge();
      release(slot, cause);
    }
  }
}

bool Outpost::resting() const {
  const std::lock_guard lock(mutex_);
  return std::chrono::steady_clock::now() < rests_until_;
}

void Outpost::release(Slot& slot, std::optional<Cause> cause) {
  const std::lock_guard lock(mutex_);
  slot.ticket.reset();
  if (cause == Cause::problem) last_rest_ = {};
}

void Outpost::begin_rest() {
  const auto now = std::chrono::steady_clock::now();
  const std::lock_guard lock(mutex_);
  if (now < rests_until_) return;
  last_rest_ = std::clamp(last_rest_ * 2, kFirstRest, kLongestRest);
  rests_until_ = now + last_rest_;
}

std::optional<Cause> Outpost::take(const std::stop_token& stop, Slot& slot,
                                   const nats::Message& ticket) {
  const wire::Claim claim{wire::decode<wire::Ticket>(ticket.body()),
                          machine_.name + "/" + std::to_string(&slot - slots_.data() + 1),
                          random_token()};
  if (const std::lock_guard lock(mutex_); true) slot = {ticket, {claim}};
  const std::string order = insist(stop, wire::kStart, wire::encode(claim));
  if (order.empty()) return std::nullopt;
  const Report report = resting() ? report_of_interruption() : judge(stop, slot, order);
  if (report.cause != Cause::problem) {
    log_warning("attempt_failed", {{"cause", report.fault}});
    begin_rest();
  }

  const std::string text = wire::encode(report);
  for (Bytes offset; offset.size() < text.size(); offset += wire::kPiece) {
    const wire::Piece piece{claim, offset, (offset + wire::kPiece).size() >= text.size()};
    insist(stop, wire::kResult,
           wire::encode(piece) + "\n" + text.substr(offset.size(), wire::kPiece.size()));
  }
  log_info("judged", {{"judging", claim.ticket.judging}, {"verdict", code(report.verdict)}});
  return report.cause;
}

Report Outpost::judge(const std::stop_token& stop, Slot& slot, const std::string& order) {
  const Download download = [&](const Blob& blob, const Sink& take) {
    for (Bytes offset; offset < blob.size;) {
      const std::string piece = insist(stop, wire::kFile, wire::encode(wire::Extent{blob, offset}));
      if (piece.empty())
        throw std::runtime_error("the daemon's file " + blob.hash + " is missing or damaged");
      take(piece);
      offset += bytes(piece.size());
    }
  };
  const Progress progress = [&](TestResult test) {
    test.message = excerpt(test.message, kLongestMessage);
    test.output = test.errors = test.judge_message = "";
    const std::lock_guard lock(mutex_);
    slot.beat.tests.push_back(std::move(test));
  };
  try {
    return judge_(wire::decode<wire::Order>(order), download, progress);
  } catch (const sandbox::Interrupted&) {
    return report_of_interruption();
  } catch (const std::exception& error) {
    return blamed({}, error);
  }
}

}  // namespace gavel
