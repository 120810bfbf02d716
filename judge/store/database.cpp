#include "judge/store/database.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sqlite3.h>
#include <unistd.h>

#include "judge/base/embedded.hpp"
#include "judge/base/log.hpp"
#include "judge/model/error.hpp"
#include "judge/store/copy.hpp"
#include "judge/store/session.hpp"

namespace gavel {
namespace {

constexpr std::int64_t kSchemaVersion = 3;
constexpr std::int64_t kOldestSchema = 2;
// Filters make statements of many shapes.
constexpr std::size_t kMostKeptStatements = 200;

}  // namespace

std::int64_t known_schema(SQLite::Database& sql, const fs::path& file) {
  const std::int64_t version = sql.execAndGet("PRAGMA user_version").getInt64();
  if (version > kSchemaVersion) {
    throw Error(fmt::format("{} is from a newer Gavel (schema {}; this one knows {})",
                            file.native(), version, kSchemaVersion));
  }
  if (version != 0 && version < kOldestSchema) {
    throw Error(file.native() + " is from an unreleased Gavel; choose a new folder with --data");
  }
  return version;
}

Connection::Connection(const fs::path& file)
    : sql(file.native(), SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX, kBusyMs) {}

std::shared_ptr<SQLite::Statement> Connection::prepared(const std::string& text) {
  if (kept_.size() > kMostKeptStatements) kept_.clear();
  std::shared_ptr<SQLite::Statement>& kept = kept_[text];
  if (!kept || kept.use_count() > 1) kept = std::make_shared<SQLite::Statement>(sql, text);
  // Until it is reset, it would hold its view of the data.
  return {kept.get(), [held = kept](SQLite::Statement* statement) { statement->tryReset(); }};
}

Database::Database(const fs::path& file) : file_(file) {
  // SQLite would make it readable by all. Its journal takes the same permissions.
  if (!fs::exists(file)) open_at(AT_FDCWD, file, O_WRONLY | O_CREAT, 0600);
  try {
    // A connection that may write would fold a log into the file, even a newer Gavel's.
    known_schema(*std::make_unique<SQLite::Database>(file.native(), SQLite::OPEN_READONLY, kBusyMs),
                 file);
    writer_ = std::make_unique<Connection>(file);
    writer_->sql.exec(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON");
    Transaction transaction(*this);
    bring_up_to_date();
    transaction.commit();
  } catch (const SQLite::Exception& error) {
    throw Error(fmt::format("cannot open {}: {}", file.native(), error.what()));
  }
}

void Database::bring_up_to_date() {
  SQLite::Database& sql = writer_->sql;
  const std::int64_t found = known_schema(sql, file_);
  if (found == 0) sql.exec(std::string(embedded_file("db/schema.sql")));
  if (found == 0 || found == kSchemaVersion) return;
  const fs::path backup = fmt::format("{}.schema-{}", file_.native(), found);
  store::copy_database(file_, backup);
  for (std::int64_t next = found + 1; next <= kSchemaVersion; ++next) {
    sql.exec(std::string(embedded_file(fmt::format("db/migrations/{}.sql", next))));
  }
  sql.exec(fmt::format("PRAGMA user_version = {}", kSchemaVersion));
  log_warning("migrating", {{"from", found}, {"to", kSchemaVersion}, {"backup", backup.native()}});
}

Database::~Database() = default;

Transaction::Transaction(Database& database, Durability durability)
    : database_(database), durability_(durability) {
  if (database.writing_thread_ == std::this_thread::get_id()) return;
  lock_ = std::unique_lock(database.writing_);
  database.writer_->sql.exec("BEGIN IMMEDIATE");
  changes_before_ = database.writer_->sql.getTotalChanges();
  database.writing_thread_ = std::this_thread::get_id();
}

Transaction::~Transaction() {
  if (!lock_) return;
  database_.writer_->sql.tryExec("ROLLBACK");
  database_.writing_thread_ = std::thread::id();
}

void Transaction::commit() {
  if (!lock_) return;
  database_.writer_->sql.exec("COMMIT");
  const bool changed = database_.writer_->sql.getTotalChanges() != changes_before_;
  const std::string log =
      sqlite3_filename_wal(sqlite3_db_filename(database_.writer_->sql.getHandle(), "main"));
  database_.writing_thread_ = std::thread::id();
  lock_.unlock();
  // All that `synchronous = FULL` would add, but without the lock, so that writers share the wait.
  if (changed && durability_ == Durability::survives_power_cut) {
    check(fdatasync(open_at(AT_FDCWD, log, O_WRONLY).get()), "flush " + log);
  }
}

Session::Session(Database& database) : database_(database), link_(database.writer_.get()) {
  if (database.writing_thread_ == std::this_thread::get_id()) return;
  if (const std::lock_guard lock(database.lending_); !database.idle_readers_.empty()) {
    reader_ = std::move(database.idle_readers_.back());
    database.idle_readers_.pop_back();
  }
  if (!reader_) {
    reader_ = std::make_unique<Connection>(database.file_);
    reader_->sql.exec("PRAGMA query_only = ON");
  }
  link_ = reader_.get();
  link_->sql.exec("BEGIN");
}

Session::Session(Database& database, Durability durability)
    : database_(database),
      transaction_(std::in_place, database, durability),
      link_(database.writer_.get()) {}

Session::~Session() {
  if (!reader_) return;
  reader_->sql.tryExec("ROLLBACK");
  const std::lock_guard lock(database_.lending_);
  database_.idle_readers_.push_back(std::move(reader_));
}

}  // namespace gavel
