#include <csignal>

#include "judge/base/file_store.hpp"
#include "judge/base/hash.hpp"
#include "tests/faults/ledger.hpp"

namespace gavel::testing {
namespace {

class Data : public ::testing::Test {
 protected:
  void SetUp() override {
    daemon_.start({"--workers", "1"});
    ledger_.emplace(daemon_);
    for (std::size_t number = 0; number < 3; ++number) ledger_->submit_one_of_many(number);
  }

  Finished on(const fs::path& data, Words command) const {
    command.insert(command.end(), {"--data", data});
    return ledger_->command(command);
  }

  static void damage_a_test_in(const fs::path& data) {
    const fs::path file = data / "files/v1" / FileStore::place_of({hash_of("-5 2\n")});
    fs::permissions(file, fs::perms::owner_all);
    write_file(file, "-5 3\n");
  }

  Daemon daemon_{kQuickSettings};
  std::optional<Ledger> ledger_;
  fs::path backup_ = daemon_.home() / "备份";
};

TEST_F(Data, ABackupOfARunningDaemonIsRestoredAndJudges) {
  ASSERT_EQ(on(daemon_.data(), {"backup", backup_}).code, 0);
  ledger_->submit_one_of_many(3);
  const Finished again = on(daemon_.data(), {"backup", backup_, "--json"});
  EXPECT_EQ(again.json().at("files"), 7) << again.out;
  EXPECT_EQ(on(backup_, {"check"}).code, 0);
  EXPECT_THAT(on(backup_, {"serve", "--listen", "127.0.0.1:0"}).err, HasSubstr("is a backup"));
  EXPECT_THAT(on(daemon_.data(), {"restore", backup_}).err, HasSubstr("another daemon"));

  Daemon other(kQuickSettings);
  ASSERT_EQ(on(other.data(), {"restore", backup_}).code, 0);
  EXPECT_THAT(on(other.data(), {"restore", backup_}).err, HasSubstr("gavel.db exists"));
  other.start({"--workers", "1"});
  EXPECT_EQ(other.as(ledger_->token(), {"show", "4", "--wait", "--json"}).json().at("verdict"),
            "CE");
  EXPECT_EQ(
      other.as(ledger_->token(), {"submit", "sum", other.file("a.c", kSumInC), "--wait"}).code, 0);
}

TEST_F(Data, ABackupIsNeverReplacedByOtherData) {
  ASSERT_EQ(on(daemon_.data(), {"backup", backup_}).code, 0);
  EXPECT_THAT(on(daemon_.data(), {"backup", daemon_.home()}).err, HasSubstr("neither empty nor"));
  daemon_.stop(SIGTERM);
  fs::remove_all(daemon_.data());
  daemon_.add_user("newcomer", "admin");
  EXPECT_THAT(on(daemon_.data(), {"backup", backup_}).err, HasSubstr("other or later data"));
}

TEST_F(Data, ADamagedTestIsNamedGivesNoVerdictAndIsMendedByAnUpload) {
  ledger_->expect_each_judged_once_and_rightly();
  ASSERT_EQ(on(daemon_.data(), {"backup", backup_}).code, 0);
  damage_a_test_in(daemon_.data());
  const Finished checked = on(daemon_.data(), {"check"});
  EXPECT_EQ(checked.code, 1);
  EXPECT_THAT(checked.out, HasSubstr("of version 1 of the problem sum is missing or damaged"));
  ledger_->submit("JE", kSumInC);
  ASSERT_TRUE(eventually([&] { return ledger_->unfinished() == 0; }));
  EXPECT_EQ(on(daemon_.data(), {"backup", backup_}).code, 0) << "the good copy must stay";

  EXPECT_EQ(ledger_->command({"problem", "add", daemon_.home() / "sum"}).code, 0);
  ledger_->submit("AC", kSumInC);
  ledger_->expect_each_judged_once_and_rightly();
  damage_a_test_in(backup_);
  EXPECT_EQ(on(daemon_.home() / "other", {"restore", backup_}).code, 1);
}

TEST_F(Data, ADamagedDatabaseIsFoundAndNotRestored) {
  ASSERT_EQ(on(daemon_.data(), {"backup", backup_}).code, 0);
  std::string pages = read_file(backup_ / "gavel.db", MiB(16));
  pages.replace(KiB(4).size(), KiB(4).size(), KiB(4).size(), 'x');
  write_file(backup_ / "gavel.db", pages);
  EXPECT_EQ(on(backup_, {"check"}).code, 1);
  EXPECT_THAT(on(daemon_.home() / "other", {"restore", backup_}).err, HasSubstr("is damaged"));
  EXPECT_FALSE(fs::exists(daemon_.home() / "other/gavel.db"));
}

TEST_F(Data, ALostDatabaseIsNotReplacedByAnEmptyOne) {
  daemon_.stop(SIGTERM);
  fs::remove(daemon_.data() / "gavel.db");
  EXPECT_THAT(on(daemon_.data(), {"serve", "--listen", "127.0.0.1:0"}).err,
              HasSubstr("its files are there"));
  EXPECT_FALSE(fs::exists(daemon_.data() / "gavel.db"));
}

TEST_F(Data, MetricsCountVerdictsForAnAdmin) {
  ledger_->expect_each_judged_once_and_rightly();
  const std::string token(trimmed(read_file(daemon_.data() / "admin-token", KiB(1))));
  std::string metrics;
  ASSERT_TRUE(eventually([&] {
    metrics =
        daemon_.exchange("GET /metrics HTTP/1.0\r\nAuthorization: Bearer " + token + "\r\n\r\n");
    return metrics.find("\ngavel_judging_seconds_count 3\n") != std::string::npos;
  })) << metrics;
  EXPECT_THAT(metrics, AllOf(HasSubstr("\ngavel_verdicts_total{verdict=\"WA\"} 1\n"),
                             HasSubstr("\ngavel_queue_depth{kind=\"submission\"} 0\n"),
                             HasSubstr("\ngavel_wait_seconds_bucket{le=\"+Inf\"} 3\n")));
}

TEST(Installing, ToAnyPrefixGivesAGavelThatHidesItsSolvers) {
  const TempFolder folder;
  const fs::path prefix = folder.path() / "a prefix";
  const Finished installed = execute(
      {GAVEL_CMAKE, "--install", built("gavel").parent_path().parent_path(), "--prefix", prefix});
  ASSERT_EQ(installed.code, 0) << installed.err;
  EXPECT_THAT(read_file(prefix / "lib/systemd/system/gavel.service", KiB(8)),
              HasSubstr(prefix.native() + "/bin/gavel\" serve"));
  EXPECT_THAT(read_file(prefix / "share/man/man1/gavel.1", MiB(1)), HasSubstr("gavel problem add"));
  for (const auto& file : fs::recursive_directory_iterator(prefix))
    EXPECT_FALSE(file.is_symlink()) << file;

  const fs::path solvers = prefix / "share/gavel/problems/woodcutting/submissions/accepted";
  ASSERT_FALSE(fs::is_empty(solvers));
  write_files(folder.path(),
              {{"peek.py", "import os\nprint(os.path.exists('" + solvers.native() + "'))\n"},
               {"peek/1.in", "\n"},
               {"peek/1.out", "False\n"}});
  const Finished judged =
      execute({prefix / "bin/gavel", "judge", folder.path() / "peek", folder.path() / "peek.py"},
              {"HOME=" + folder.path().native()});
  EXPECT_EQ(judged.code, 0) << judged.out << judged.err;

  const auto complete = [&](const char* words) {
    return execute(
               {"bash", "-c",
                R"(. "$0/share/bash-completion/completions/gavel"; COMP_WORDS=("$0/bin/gavel" $1);
                       COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _gavel "${COMP_WORDS[0]}" "${COMP_WORDS[-1]}";
                       echo "${COMPREPLY[@]}")",
                prefix, words})
        .out;
  };
  EXPECT_EQ(complete("re"), "restore rejudge\n");
  EXPECT_EQ(complete("problem add x --pu"), "--publish\n");
}

}  // namespace
}  // namespace gavel::testing
