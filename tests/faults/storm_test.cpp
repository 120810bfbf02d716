#include <fcntl.h>
#include <sched.h>
#include <sys/mount.h>

#include <csignal>
#include <random>
#include <thread>

#include "judge/queue/desk.hpp"
#include "tests/faults/ledger.hpp"
#include "tests/support/site.hpp"

namespace gavel::testing {
namespace {

// A disk that can be filled, which only this test and its children see.
class SmallDisk {
 public:
  explicit SmallDisk(fs::path place) : place_(std::move(place)) {
    make_folder(place_);
    mounted_ = unshare(CLONE_NEWNS) == 0 &&
               mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) == 0 &&
               mount("tmpfs", place_.c_str(), "tmpfs", 0, "size=400m,mode=700") == 0;
  }
  ~SmallDisk() { umount2(place_.c_str(), MNT_DETACH); }

  bool mounted() const { return mounted_; }
  void free() const { fs::remove(place_ / "ballast"); }
  void fill() const {
    const Fd ballast = open_at(AT_FDCWD, place_ / "ballast", O_WRONLY | O_CREAT | O_APPEND, 0600);
    const std::string piece(MiB(1).size(), 'x');
    while (write(ballast.get(), piece.data(), piece.size()) > 0) {
    }
  }

 private:
  fs::path place_;
  bool mounted_ = false;
};

class Storm : public ::testing::Test {
 protected:
  void start() { daemon_.start({"--workers", "2"}); }

  void kill_daemon() {
    for (const pid_t process : descendants(daemon_.process().id())) orphans_.push_back(process);
    daemon_.stop(SIGKILL);
    start();
  }

  // A keeper, a supervisor, an init, a compiler or a student's program. The last are the briefest.
  void kill_in_a_sandbox() {
    const std::vector<pid_t> family = descendants(daemon_.process().id());
    if (family.empty()) return;
    kill(random_() % 2 == 0 ? family.back() : family[random_() % family.size()], SIGKILL);
  }

  // In place and at the same size.
  void damage_a_cached_file() {
    std::vector<fs::path> files;
    std::error_code gone;
    const char* kind = random_() % 4 == 0 ? "files/v1/notes" : "files/v1/builds";
    for (fs::recursive_directory_iterator entry(daemon_.data() / kind, gone), end; entry != end;
         entry.increment(gone)) {
      if (entry->is_regular_file(gone)) files.push_back(entry->path());
    }
    if (files.empty()) return;
    const fs::path& path = files[random_() % files.size()];
    fs::permissions(path, fs::perms::owner_write, fs::perm_options::add, gone);
    if (const Fd file(open(path.c_str(), O_WRONLY | O_CLOEXEC)); file) {
      write_all(file.get(), std::string(size_of(file).size() / 2, '#'), "damage");
    }
  }

  void fill_the_disk(Ledger& ledger) {
    disk_.fill();
    EXPECT_THAT(refusal([&] { ledger.submit_one_of_many(0); }), HasSubstr("disk is full"));
    std::this_thread::sleep_for(std::chrono::milliseconds(random_() % 300));
    disk_.free();
  }

  void expect_nothing_left() const {
    const sandbox::CgroupParents& parents = shared().cgroups.parents();
    for (const pid_t process : orphans_) {
      const std::string id = std::to_string(process);
      // Its number may have gone to another process since.
      const std::string status = try_read_at(AT_FDCWD, "/proc/" + id + "/stat").value_or(") Z");
      if (status.find(") Z") == std::string::npos) {
        EXPECT_THAT(try_read_at(AT_FDCWD, "/proc/" + id + "/mountinfo").value_or(""),
                    Not(HasSubstr(daemon_.home().filename().native())));
      } else {
        EXPECT_FALSE(fs::exists(parents.memory + "/gavel-" + id)) << id;
      }
    }
    EXPECT_TRUE(fs::is_empty(daemon_.data() / "files/v1/tmp"));
  }

  Daemon daemon_{kQuickSettings};
  SmallDisk disk_{daemon_.data()};
  std::mt19937 random_{1};
  std::vector<pid_t> orphans_;
};

// GAVEL_STORM sets the number of submissions.
TEST_F(Storm, LosesNothingAndGivesEachTheRightVerdict) {
  const char* wanted = std::getenv("GAVEL_STORM");
  const std::size_t total = wanted != nullptr ? std::stoul(wanted) : 400;
  if (!disk_.mounted()) std::puts("NOT TESTED: a full disk, which takes root to mount");
  start();
  Ledger ledger(daemon_);
  std::map<std::string, int> faults;
  for (int round = 0; ledger.acknowledged() < total; ++round) {
    for (int count = 0; count < 10; ++count) ledger.submit_one_of_many(random_() % 100);
    const auto left = static_cast<int>(random_() % 6) + 3;
    ASSERT_TRUE(eventually([&] { return ledger.unfinished() <= left; })) << daemon_.process().err();
    const int chance = round * 7 % 20;
    if (chance < 6) {
      ++faults["daemons killed"];
      // So that the kill can also come between storing a submission and acknowledging it.
      const std::jthread killer([&, wait = random_() % 5000] {
        std::this_thread::sleep_for(Duration(wait));
        kill(daemon_.process().id(), SIGSTOP);
        for (const pid_t process : descendants(daemon_.process().id())) orphans_.push_back(process);
        kill(daemon_.process().id(), SIGKILL);
      });
      refusal([&] { ledger.submit_one_of_many(random_() % 100); });
    } else if (chance < 13) {
      ++faults["sandboxes killed"];
      kill_in_a_sandbox();
    } else if (chance < 19) {
      ++faults["files damaged"];
      damage_a_cached_file();
    } else if (disk_.mounted()) {
      ++faults["disks filled"];
      fill_the_disk(ledger);
    }
    if (chance < 6) kill_daemon();
  }
  ledger.expect_each_judged_once_and_rightly();
  kill_daemon();
  EXPECT_EQ(daemon_.stop(SIGTERM).code, 0);
  expect_nothing_left();
  for (const auto& [kind, count] : faults) fmt::print("{} {}\n", count, kind);
}

TEST_F(Storm, AFullDiskRefusesNewWorkAndWhatWasAcceptedGoesOn) {
  if (!disk_.mounted()) GTEST_SKIP() << "NOT TESTED: a full disk, which takes root to mount";
  daemon_.start({"--workers", "0"});
  Ledger ledger(daemon_);
  for (std::size_t number = 0; number < 30; ++number) ledger.submit_one_of_many(number);
  daemon_.stop(SIGTERM);
  start();
  fill_the_disk(ledger);
  disk_.fill();
  EXPECT_TRUE(eventually([&] {
    return daemon_.process().err().find("space left") != std::string::npos ||
           daemon_.process().err().find("disk is full") != std::string::npos ||
           ledger.unfinished() == 0;
  }));
  EXPECT_EQ(ledger.command({"list"}).code, 0);
  disk_.free();
  ledger.submit_one_of_many(30);
  ledger.expect_each_judged_once_and_rightly();
}

TEST_F(Storm, AJobThatKeepsKillingItsWorkerEndsAsJeAndTheQueueMovesOn) {
  daemon_.start({"--workers", "1"});
  Ledger ledger(daemon_);
  ledger.submit("JE", kSleeper);
  ledger.submit_one_of_many(0);
  for (int attempt = 1; attempt <= kMostFailures; ++attempt) {
    ASSERT_TRUE(eventually([&] {
      return ledger.ask("SELECT attempt FROM judgings WHERE id = 1") == std::to_string(attempt);
    }));
    daemon_.stop(SIGKILL);
    daemon_.start({"--workers", "1"});
  }
  ledger.expect_each_judged_once_and_rightly();
  EXPECT_EQ(ledger.ask("SELECT fault FROM judgings WHERE id = 1"), "its worker was lost");
}

}  // namespace
}  // namespace gavel::testing
