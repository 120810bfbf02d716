#include "judge/base/editions.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/tidy.hpp"
#include "judge/model/text.hpp"
#include "judge/service/accounts.hpp"
#include "judge/store/inventory.hpp"
#include "judge/store/judgings.hpp"
#include "judge/store/problems.hpp"
#include "judge/store/session.hpp"
#include "judge/store/submissions.hpp"
#include "tests/support/assertions.hpp"

namespace gavel::testing {
namespace {

void overwrite(const fs::path& file, std::string_view content) {
  fs::permissions(file, fs::perms::owner_all);
  write_file(file, content);
}

void make_older(const fs::path& path, std::chrono::hours by) {
  fs::last_write_time(path, fs::last_write_time(path) - by);
}

class Stored : public ::testing::Test {
 protected:
  fs::path build(const std::string& name, Bytes size) const {
    const fs::path products = store_.scratch() / "build";
    make_folder(products);
    write_file(products / "main", std::string(size.size(), 'x'));
    return store_.root() / store_.keep_build(hash_of(name), products);
  }

  TempFolder folder_;
  FileStore store_{folder_.path()};
};

TEST_F(Stored, DamageOfTheSameSizeCountsAsMissing) {
  const Blob blob = store_.put("1 2\n");
  overwrite(store_.root() / store_.path_of(blob), "1 3\n");
  EXPECT_FALSE(store_.holds(blob));
  EXPECT_EQ(store_.map(store_.put("1 2\n")).text(), "1 2\n");

  const fs::path program = build("a", Bytes{4}) / "main";
  overwrite(program, "xxxx");
  EXPECT_TRUE(store_.find_build(hash_of("a")));
  Editions editions(store_);
  EXPECT_EQ(editions.of("builds/" + hash_of("a")), editions.of("builds/" + hash_of("a")));
  overwrite(program, "xxxy");
  EXPECT_FALSE(store_.find_build(hash_of("a")));
  EXPECT_THROW(editions.of("builds/" + hash_of("a")), StoreFault);

  store_.remember(hash_of("b"), "1000");
  const fs::path note = store_.root() / "notes" / hash_of("b");
  overwrite(note, replaced(read_file(note, KiB(1)), "1000", "9000"));
  EXPECT_FALSE(store_.recall(hash_of("b")));
  EXPECT_FALSE(store_.holds({"../locks", Bytes()}));
}

TEST_F(Stored, AFileThatChangesWhileItIsReadIsNotStored) {
  char digit = '1';
  EXPECT_THROW(store_.put([&](const Sink& take) { take(std::string(1, digit++)); }), StoreFault);
  EXPECT_FALSE(store_.holds({hash_of("1"), Bytes{1}}));
}

TEST_F(Stored, OnlyItsOwnScratchFilesAreLinked) {
  const fs::path users = folder_.path() / "1.in";
  write_file(users, "1\n");
  fs::create_symlink(users, store_.scratch() / "link");
  write_file(store_.scratch() / "own", "2\n", 0600);
  const Blob copied = store_.put_file(store_.scratch() / "link");
  const Blob linked = store_.put_file(store_.scratch() / "own");
  EXPECT_EQ(fs::hard_link_count(users), 1);
  EXPECT_EQ(fs::hard_link_count(store_.scratch() / "own"), 2);
  EXPECT_EQ(fs::status(store_.root() / store_.path_of(linked)).permissions(), fs::perms(0444));
  EXPECT_TRUE(store_.is_whole(copied) && store_.is_whole(linked));
}

TEST_F(Stored, CachesLoseWhatHasGoneUnusedForLongest) {
  for (const char* name : {"old", "used", "new"}) {
    const fs::path folder = build(name, MiB(1));
    if (name == std::string("new")) continue;
    for (const fs::path& path : {folder, folder / "main"}) make_older(path, 5h);
  }
  EXPECT_TRUE(store_.find_build(hash_of("used")));
  EXPECT_GE(trim_caches(store_, KiB(2500)), MiB(1));
  EXPECT_FALSE(store_.find_build(hash_of("old")));
  EXPECT_TRUE(store_.find_build(hash_of("used")) && store_.find_build(hash_of("new")));
}

TEST_F(Stored, OnlyBlobsThatNothingNamesOrUsesAreCollected) {
  std::map<std::string, Blob> blobs;
  for (const char* name : {"test", "checker", "unused", "used"}) {
    make_older(store_.root() / store_.path_of(blobs[name] = store_.put(name)), 48h);
  }
  blobs["new"] = store_.put("new");
  store_.put("used");
  Database database(folder_.path() / "gavel.db");
  store::Problems problems(database);
  problems.save("sum",
                {.checker = JuryProgram{{"c", {{"hash", blobs["checker"]}}}},
                 .tests = {{"1", 0, blobs["test"], blobs["test"]}}},
                std::nullopt, true);
  problems.save("sum", {}, std::nullopt, true);

  std::set<std::string> needed;
  for (const auto& file : store::needed_files(folder_.path() / "gavel.db"))
    needed.insert(file.first);
  collect_blobs(store_, needed);
  for (const auto& [name, blob] : blobs) EXPECT_EQ(store_.holds(blob), name != "unused") << name;
}

class Schema : public ::testing::Test {
 protected:
  Schema() {
    Database database(file_);
    const auto version = store::Problems(database).save("sum", {}, std::nullopt, true).version_id;
    store::add_submission(
        database, {enter_account(database, {{0, "s001"}}), "sum", version, "c", "kept"}, {});
  }

  std::string ask(const std::string& question) const {
    return SQLite::Database(file_.native()).execAndGet(question).getString();
  }

  void change(const std::string& statements) const {
    SQLite::Database(file_.native(), SQLite::OPEN_READWRITE).exec(statements);
  }

  std::string outline() const {
    return ask(
        "SELECT group_concat(line) FROM (SELECT m.name || c.name || c.type || c.\"notnull\" || "
        "quote(c.dflt_value) AS line FROM sqlite_schema m, pragma_table_info(m.name) c UNION "
        "SELECT sql FROM sqlite_schema WHERE type != 'table' ORDER BY 1)");
  }

  void go_back_to_2() const {
    change(
        "DROP INDEX judgings_queued; ALTER TABLE judgings DROP COLUMN failures; "
        "ALTER TABLE judgings DROP COLUMN turn; CREATE INDEX judgings_queued ON judgings "
        "(rejudge_id, id, submission_id) WHERE status = 'queued'; PRAGMA user_version = 2");
  }

  TempFolder folder_;
  fs::path file_ = folder_.path() / "gavel.db";
};

TEST_F(Schema, AMigrationGivesTodaysSchemaAndLeavesABackup) {
  const std::string today = outline();
  go_back_to_2();
  Database database(file_);
  EXPECT_EQ(outline(), today);
  EXPECT_EQ(store::take_judging(database, "test")->source, "kept");
  file_ += ".schema-2";
  EXPECT_EQ(ask("SELECT user_version || source FROM pragma_user_version, sources"), "2kept");
}

TEST_F(Schema, AMigrationThatFailsChangesNothing) {
  go_back_to_2();
  change("DROP INDEX judgings_queued");
  const std::string before = outline();
  EXPECT_THAT(refusal([&] { const Database database(file_); }), HasSubstr("no such index"));
  EXPECT_EQ(outline(), before);
}

TEST_F(Schema, ANewerDatabaseIsRefusedUntouched) {
  change("PRAGMA user_version = 99");
  const std::string before = read_file(file_, MiB(16));
  EXPECT_THAT(refusal([&] { const Database database(file_); }), HasSubstr("newer Gavel"));
  EXPECT_THAT(refusal([&] { store::needed_files(file_); }), HasSubstr("newer Gavel"));
  EXPECT_TRUE(read_file(file_, MiB(16)) == before);
}

}  // namespace
}  // namespace gavel::testing
