// A deadline's crowd, and many machines.

#include <fmt/core.h>

#include <atomic>
#include <deque>
#include <thread>

#include "bench/classroom.hpp"
#include "bench/table.hpp"
#include "judge/model/error.hpp"
#include "judge/queue/remote/outpost.hpp"
#include "judge/service/accounts.hpp"
#include "judge/store/problems.hpp"
#include "judge/store/submissions.hpp"
#include "judge/web/client.hpp"
#include "tests/support/nats_server.hpp"

namespace gavel::testing {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr std::size_t kStudents = 2000;
constexpr std::size_t kSubmissions = 6000;
constexpr auto kGap = 5ms;
constexpr std::size_t kSenders = 200;
constexpr int kMachines = 100;
constexpr int kResults = 20'000;

class Crowd {
 public:
  explicit Crowd(const Daemon& daemon) : url_(daemon.url()) {
    Database database(daemon.data() / "gavel.db");
    Transaction transaction(database);
    for (std::size_t index = 0; index < kStudents; ++index) {
      tokens_.push_back(create_account(database, fmt::format("s{:04}", index), Role::student));
    }
    transaction.commit();
  }

  void submit(std::size_t number) {
    const std::size_t student = number % kStudents;
    const Solution solution = typical_cpp("bits/stdc++.h", static_cast<int>(number));
    latest_[student] =
        ApiClient(url_, tokens_[student])
            .send("POST", {"submissions"},
                  {{"problem", "sum"}, {"language", "cpp"}, {"source", solution.text}})
            .at("id")
            .as_int64();
  }

  // As the page and `gavel submit --wait` do.
  void watch(const std::stop_token& stop, std::size_t student) {
    ApiClient server(url_, tokens_[student]);
    for (std::string revision = "0"; !stop.stop_requested();) {
      const auto report =
          server.get({"submissions", std::to_string(latest_[student])}, {{"after", revision}});
      if (report.contains("revision")) {
        revision = std::to_string(report.at("revision").as_int64());
      } else {
        std::this_thread::sleep_for(2s);
      }
    }
  }

  void counting_errors(const Work& work) {
    try {
      work();
    } catch (const Error&) {
      ++errors;
    }
  }

  std::atomic<int> errors = 0;

 private:
  std::string url_;
  Words tokens_;
  std::array<std::atomic<std::int64_t>, kStudents> latest_{};
};

Report twenty_passes(const wire::Order& order, const Outpost::Download& download, const Progress&) {
  download(order.source, [](std::string_view) {});
  return {.verdict = Verdict::AC,
          .tests = std::vector<TestResult>(
              20, {.name = "secret/1", .verdict = Verdict::AC, .output = "3\n"})};
}

}  // namespace

void print_crowd_row() {
  allow_many_files();
  const Classroom room;
  room.publish("sum", 20);
  Crowd crowd(room.daemon());
  std::deque<std::jthread> watchers;
  for (std::size_t student = 0; student < kStudents; ++student) {
    crowd.submit(student);
    watchers.emplace_back([&, student](const std::stop_token& stop) {
      crowd.counting_errors([&] { crowd.watch(stop, student); });
    });
  }
  // Each is timed from when it was due, so a slow answer cannot hide the ones behind it.
  std::vector<double> times(kSubmissions);
  const auto start = Clock::now() + 1s;
  std::deque<std::jthread> senders;
  for (std::size_t first = 0; first < kSenders; ++first) {
    senders.emplace_back([&, first] {
      for (std::size_t number = first; number < kSubmissions; number += kSenders) {
        const auto due = start + kGap * static_cast<int>(number);
        std::this_thread::sleep_until(due);
        crowd.counting_errors([&] { crowd.submit(kStudents + number); });
        times[number] = std::chrono::duration<double, std::milli>(Clock::now() - due).count();
      }
    });
  }
  senders.clear();
  for (std::jthread& watcher : watchers) watcher.request_stop();
  watchers.clear();
  std::ranges::sort(times);
  print_cells({"Acknowledging 200 a second, with 2,000 students watching: median; p99", "", "",
               in_ms(median(times)) + "; " + in_ms(times[kSubmissions * 99 / 100]),
               fmt::format("{} errors", crowd.errors.load()), "100 ms at p99"});
}

void print_machines_row() {
  const NatsServer nats;
  const auto settings_for = [&](const char* user) {
    return nats.settings_for(user, "nats://127.0.0.1", "");
  };
  Daemon daemon("bundled_problems: false\n" + settings_for("daemon"));
  const Config config(daemon.file("worker.yaml", settings_for("worker")));
  daemon.add_user("s001", "student");
  {
    Database database(daemon.data() / "gavel.db");
    Transaction transaction(database);
    const auto version = store::Problems(database).save("sum", {}, std::nullopt, true).version_id;
    for (int number = 0; number < kResults; ++number) {
      store::add_submission(database, {1, "sum", version, "python", typical_python(number).text},
                            {});
    }
    transaction.commit();
  }
  daemon.start({"--workers", "0"});
  std::vector<std::optional<Outpost>> machines(kMachines);
  const double spent = time_ms([&] {
    for (int number = 0; number < kMachines; ++number) {
      machines[static_cast<std::size_t>(number)].emplace(
          config.nats,
          wire::Hello{.name = fmt::format("m{}", number),
                      .compilers = {{"python", "3"}},
                      .benchmark = 1ms,
                      .slots = 1},
          twenty_passes);
    }
    require(eventually([&] {
              std::this_thread::sleep_for(500ms);
              return logged(daemon, "judged") == kResults;
            }),
            "judging them all");
  });
  print_cells({"Results from 100 simulated workers", "", "",
               fmt::format("{:.0f} a second", kResults / spent * 1000), "", "500 a second"});
  std::deque<std::jthread> leaving;  // at once, since each takes a second
  for (auto& machine : machines) leaving.emplace_back([&] { machine.reset(); });
}

}  // namespace gavel::testing
