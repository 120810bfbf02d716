#include <fcntl.h>
#include <sched.h>

#include <csignal>
#include <deque>
#include <random>

#include "judge/base/file_store.hpp"
#include "judge/base/hash.hpp"
#include "tests/faults/ledger.hpp"
#include "tests/support/nats_server.hpp"

namespace gavel::testing {
namespace {

// One `gavel worker`, with a folder of its own.
class Machine {
 public:
  Machine(const std::string& name, const std::string& settings, Words command = {})
      : command_(std::move(command)) {
    write_file(home_.path() / "settings.yaml", settings);
    command_.insert(command_.end(), {built("gavel"), "worker", "--name", name, "--workers", "1",
                                     "--data", data(), "--config", home_.path() / "settings.yaml"});
    start();
  }

  void start() { process.emplace(command_); }

  fs::path data() const { return home_.path() / "data"; }

  Finished stop(int signal) {
    kill(process->id(), signal);
    return process->wait();
  }

 private:
  TempFolder home_;
  Words command_;

 public:
  std::optional<Process> process;
};

// Only C and Python, so that each machine has little to prepare.
std::string with_few_languages(const std::string& nats, const std::string& more = "") {
  std::string absent;
  for (const char* id : {"cpp", "cpp17", "java", "go", "rust", "pypy"}) {
    absent += fmt::format("{}: {{source: a, run: [/absent]}}, ", id);
  }
  return fmt::format("{}bundled_problems: false\nlanguages: {{{}{}}}\n", nats, absent, more);
}

bool logs(const Process& process, const std::string& text) {
  return eventually(
             [&] { return process.ended() || process.err().find(text) != std::string::npos; }) &&
         process.err().find(text) != std::string::npos;
}

// The test's own network, with a cable to each machine's.
class Network {
 public:
  ~Network() { setns(home_.get(), CLONE_NEWNET); }

  bool enter() const { return unshare(CLONE_NEWNET) == 0 && run("ip link set lo up"); }

  // Gives the start of a command that runs there. This end is 10.0.N.1.
  Words add_host() {
    const std::string id =
        std::to_string(hosts_.emplace_back(Words{"unshare", "-n", "sleep", "900"}).id());
    EXPECT_TRUE(
        eventually([&] { return try_read_at(AT_FDCWD, "/proc/" + id + "/comm") == "sleep\n"; }));
    EXPECT_TRUE(run(fmt::format(
        "ip link add cable{0} type veth peer name eth0 netns {1} && ip link set cable{0} up && "
        "ip address add 10.0.{0}.1/24 dev cable{0} && nsenter -t {1} -n ip link set eth0 up && "
        "nsenter -t {1} -n ip address add 10.0.{0}.2/24 dev eth0",
        hosts_.size(), id)));
    return {"nsenter", "-t", id, "-n"};
  }

  static bool run(const std::string& command) { return execute({"sh", "-c", command}).code == 0; }

 private:
  Fd home_ = open_at(AT_FDCWD, "/proc/thread-self/ns/net", O_RDONLY);
  std::deque<Process> hosts_;
};

std::string results_of(const Ledger& ledger, int first, int count) {
  return ledger.ask(fmt::format(
      "SELECT group_concat(j.verdict || j.compile_log || coalesce(t.name || t.verdict || t.message "
      "|| t.output || t.exit_code, '')) FROM judgings j LEFT JOIN test_results t ON judging_id = "
      "j.id "
      "WHERE j.id BETWEEN {} AND {}",
      first, first + count - 1));
}

TEST(Cluster, AKillACutCableAndARestartOfNatsLoseNothing) {
  Network network;
  if (!network.enter()) GTEST_SKIP() << "NOT TESTED: network namespaces, which take root";
  NatsServer nats("0.0.0.0");
  Daemon daemon(with_few_languages(nats.settings_for("daemon")));
  daemon.start({"--workers", "0"});
  Ledger ledger(daemon);
  std::deque<Machine> machines;
  for (const std::string number : {"1", "2", "3"}) {
    machines.emplace_back(
        "m" + number,
        with_few_languages(nats.settings_for("worker", "nats://10.0." + number + ".1")),
        network.add_host());
    ASSERT_TRUE(logs(daemon.process(), R"("machine":"m)" + number))
        << machines.back().process->err();
  }

  // Each fault comes while every machine that is left has a job.
  constexpr int kSlow = 3;
  int sent = 0;
  const auto occupy = [&](const char* count) {
    for (int slow = 0; slow < kSlow; ++slow) {
      ledger.submit("AC", "import time\ntime.sleep(0.4)\n" + std::string(kSumInPython), "python");
    }
    ASSERT_TRUE(eventually([&] {
      return ledger.ask(
                 "SELECT count(*) FROM judgings WHERE status = 'judging' AND worker LIKE 'm%'") ==
             count;
    })) << daemon.process().err();
  };
  const auto finish = [&] {
    for (int count = 0; count < 10; ++count)
      ledger.submit_one_of_many(static_cast<std::size_t>(sent++));
    ledger.expect_each_judged_once_and_rightly();
  };
  occupy("3");
  machines[0].stop(SIGKILL);
  finish();
  occupy("2");
  ASSERT_TRUE(Network::run("ip link set cable2 down"));
  finish();
  ASSERT_TRUE(Network::run("ip link set cable2 up"));
  ASSERT_TRUE(logs(*machines[1].process, "daemon_answers"));
  ASSERT_TRUE(eventually([&] {
    return ledger.api().get({"status"}).at("cluster").at("machines").at(1).at("up") == true;
  }));
  occupy("2");
  nats.restart();
  finish();
  EXPECT_EQ(ledger.ask("SELECT count(*) >= 2 FROM judgings WHERE failures > 0"), "1");
  EXPECT_FALSE(fs::exists(machines[2].data() / "gavel.db"));

  // The same programs again, on the daemon alone.
  const std::string remote = results_of(ledger, kSlow + 1, 10);
  nats.stop();
  EXPECT_EQ(daemon.stop(SIGTERM).code, 0);
  daemon.start({"--workers", "1"});
  sent = 0;
  finish();
  EXPECT_EQ(results_of(ledger, 3 * (kSlow + 10) + 1, 10), remote);
}

class TwoMachines : public ::testing::Test {
 protected:
  void SetUp() override { daemon_.start({"--workers", "0"}); }

  NatsServer nats_;
  Daemon daemon_{with_few_languages(nats_.settings_for("daemon"))};
};

TEST_F(TwoMachines, EachGetsOnlyWhatItCanJudgeAndDifferencesAreNamed) {
  Ledger ledger(daemon_);
  const std::string nats = nats_.settings_for("worker");
  Machine only_c("only-c", with_few_languages(nats, "python: {run: [/absent]}"));
  ledger.submit("AC", kSumInPython, "python");
  ledger.submit("AC", kSumInC);
  ASSERT_TRUE(eventually([&] { return ledger.unfinished() == 1; })) << only_c.process->err();

  const Files checker{
      {"output_validator/check.py",
       "import sys\nexit(42 if sys.stdin.read() == open(sys.argv[2]).read() else 43)\n"}};
  ASSERT_EQ(ledger.command({"problem", "add", daemon_.folder("sum", sum_problem(checker))}).code,
            0);
  ledger.submit("AC", kSumInC);
  Machine both("both", with_few_languages(nats, "c: {version: [/usr/bin/echo, tcc 1]}"));
  ledger.expect_each_judged_once_and_rightly();
  EXPECT_EQ(ledger.ask("SELECT group_concat(worker) FROM judgings"), "both/1,only-c/1,both/1");
  EXPECT_THAT(daemon_.process().err(),
              HasSubstr("its compiler for c is tcc 1, but only-c has gcc"));
  EXPECT_EQ(only_c.stop(SIGTERM).code, 0);
}

TEST_F(TwoMachines, LargeFilesAndReportsTravelAndADamagedCopyIsFetchedAgain) {
  const std::string input = "1 2\n" + std::string(MiB(3).size(), 'x') + "\n";
  Files tests;
  for (int test = 0; test < 200; ++test) {
    tests[fmt::format("data/secret/x{}.in", test)] =
        test == 0 ? input : fmt::format("3 0 {}\n", test);
    tests[fmt::format("data/secret/x{}.ans", test)] = "3\n";
  }
  Ledger ledger(daemon_, tests);
  Machine machine("m1", with_few_languages(nats_.settings_for("worker")));
  const std::string noisy =
      replaced(kSumInC, "long a", "for (int i = 0; i < 4000; ++i) fputc(1, stderr); long a");
  ledger.submit("AC", noisy);
  ledger.expect_each_judged_once_and_rightly();
  EXPECT_EQ(ledger.ask("SELECT count(*) FROM test_results WHERE length(errors) = 4000"), "203");

  const fs::path copy = machine.data() / "worker-files/v1" / FileStore::place_of({hash_of(input)});
  fs::permissions(copy, fs::perms::owner_all);
  write_file(copy, replaced(input, "1 2", "5 5"));
  ledger.submit("AC", kSumInC);
  ledger.expect_each_judged_once_and_rightly();
}

TEST_F(TwoMachines, AStoppedWorkerGivesItsJobBackAndSubmissionsGoBeforeRejudges) {
  Ledger ledger(daemon_);
  const std::string settings = with_few_languages(nats_.settings_for("worker"));
  Machine first("first", settings);
  ledger.submit("AC", kSumInC);
  ledger.submit("AC", "import time\ntime.sleep(0.5)\n" + std::string(kSumInPython), "python");
  ASSERT_TRUE(eventually(
      [&] { return ledger.ask("SELECT worker FROM judgings WHERE id = 2") == "first/1"; }));
  EXPECT_EQ(first.stop(SIGTERM).code, 0);
  EXPECT_EQ(ledger.command({"rejudge", "start", "--submission", "1"}).code, 0);
  ledger.submit("AC", kSumInC);

  const Machine second("second", settings);
  ASSERT_TRUE(eventually([&] { return ledger.unfinished() == 0; }));
  EXPECT_EQ(ledger.ask("SELECT sum(failures) FROM judgings"), "0");
  EXPECT_EQ(ledger.ask("SELECT rejudge_id FROM judgings ORDER BY finished_at DESC"), "1");
}

TEST_F(TwoMachines, WorkersKilledAtRandomLoseNothing) {
  Ledger ledger(daemon_);
  const std::string settings = with_few_languages(nats_.settings_for("worker"));
  std::array<Machine, 2> machines{{{"m1", settings}, {"m2", settings}}};
  std::seed_seq seed{1};
  std::mt19937 chance(seed);
  for (int kills = 0; kills < 8; ++kills) {
    for (int count = 0; count < 8; ++count) ledger.submit_one_of_many(chance() % 100);
    const int left = ledger.unfinished() - static_cast<int>(chance() % 4) - 1;
    ASSERT_TRUE(eventually([&] { return ledger.unfinished() <= std::max(left, 0); }));
    Machine& victim = machines.at(chance() % 2);
    victim.stop(SIGKILL);
    victim.start();
  }
  ledger.expect_each_judged_once_and_rightly();
  for (Machine& machine : machines) {
    ASSERT_TRUE(logs(*machine.process, R"("event":"ready")")) << machine.process->err();
    EXPECT_EQ(machine.stop(SIGTERM).code, 0);
    EXPECT_TRUE(fs::is_empty(machine.data() / "worker-files/v1/tmp"));
  }
}

TEST_F(TwoMachines, AFailingMachineRestsAndLeavesAJobItsAttempts) {
  Ledger ledger(daemon_);
  const std::string settings = with_few_languages(nats_.settings_for("worker"));
  const Machine broken("broken", settings);
  ASSERT_TRUE(logs(*broken.process, R"("event":"warm")"));
  fs::remove_all(broken.data() / "worker-files/v1/tmp");
  ledger.submit("AC", kSumInC);
  ASSERT_TRUE(eventually([&] { return ledger.ask("SELECT failures FROM judgings") != "0"; }));
  const Machine sound("sound", settings);
  ledger.expect_each_judged_once_and_rightly();
}

TEST_F(TwoMachines, ASecondDaemonIsRefused) {
  ASSERT_TRUE(logs(daemon_.process(), "nats_connected"));
  Daemon other(with_few_languages(nats_.settings_for("daemon")));
  other.start({"--workers", "0"});
  EXPECT_TRUE(logs(other.process(), "another daemon is using this NATS"));
}

TEST(Nats, AWrongPasswordAndAServerWithoutUsersAreRefused) {
  const NatsServer nats;
  Machine impostor("m1", replaced(nats.settings_for("worker"), "user: worker", "user: daemon"));
  const Finished refused = impostor.process->wait();
  EXPECT_EQ(refused.code, 2);
  EXPECT_THAT(refused.err, HasSubstr("Authorization Violation"));

  const NatsServer open("127.0.0.1", "", false);
  Daemon daemon(with_few_languages(open.settings_for("daemon")));
  daemon.start({"--workers", "1"});
  EXPECT_TRUE(logs(daemon.process(), "lets in anyone"));
  Ledger ledger(daemon);
  ledger.submit("AC", kSumInC);
  ledger.expect_each_judged_once_and_rightly();
}

TEST(Nats, TlsNeedsATrustedCertificateForThatHost) {
  const TempFolder folder;
  const std::string key = folder.path() / "key";
  const std::string certificate = folder.path() / "certificate";
  ASSERT_EQ(
      execute({"openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost",
               "-addext", "subjectAltName=DNS:localhost", "-keyout", key, "-out", certificate})
          .code,
      0);
  const NatsServer nats("127.0.0.1",
                        fmt::format("tls {{cert_file: '{}', key_file: '{}'}}", certificate, key));
  const std::string trust = "ca_file: " + certificate;
  for (const std::string& settings : {nats.settings_for("worker", "tls://localhost"),
                                      nats.settings_for("worker", "tls://127.0.0.1", trust)}) {
    Machine machine("m1", with_few_languages(settings));
    ASSERT_TRUE(logs(*machine.process, "cannot connect")) << settings;
  }
  Daemon daemon(with_few_languages(nats.settings_for("daemon", "tls://localhost", trust)));
  daemon.start({"--workers", "0"});
  const Machine machine("m1",
                        with_few_languages(nats.settings_for("worker", "tls://localhost", trust)));
  Ledger ledger(daemon);
  ledger.submit("AC", kSumInC);
  ledger.expect_each_judged_once_and_rightly();
}

}  // namespace
}  // namespace gavel::testing
