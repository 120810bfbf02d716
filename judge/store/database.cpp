#include "judge/store/database.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include "judge/base/embedded.hpp"
#include "judge/model/error.hpp"
#include "judge/store/session.hpp"

namespace gavel {
namespace {

constexpr std::int64_t kSchemaVersion = 2;
constexpr int kBusyMs = 10'000;

// One thread at a time uses each connection.
std::unique_ptr<SQLite::Database> connect(const fs::path& file) {
  return std::make_unique<SQLite::Database>(file.native(),
                                            SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX, kBusyMs);
}

}  // namespace

Database::Database(const fs::path& file) : file_(file) {
  // SQLite would make it readable by all. Its journal takes the same permissions.
  if (!fs::exists(file)) open_at(AT_FDCWD, file, O_WRONLY | O_CREAT, 0600);
  try {
    writer_ = connect(file);
    const auto version = [&] { return writer_->execAndGet("PRAGMA user_version").getInt64(); };
    if (version() > kSchemaVersion) {
      throw Error(fmt::format("{} is from a newer Gavel (schema {}; this one knows {})",
                              file.native(), version(), kSchemaVersion));
    }
    if (version() != 0 && version() != kSchemaVersion) {
      throw Error(file.native() + " is from an unreleased Gavel; choose a new folder with --data");
    }
    writer_->exec("PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON");
    Transaction transaction(*this);
    if (version() == 0) writer_->exec(std::string(embedded_file("db/schema.sql")));
    transaction.commit();
  } catch (const SQLite::Exception& error) {
    throw Error(fmt::format("cannot open {}: {}", file.native(), error.what()));
  }
}

Database::~Database() = default;

Transaction::Transaction(Database& database, Durability durability) : database_(database) {
  if (database.writing_thread_ == std::this_thread::get_id()) return;
  lock_ = std::unique_lock(database.writing_);
  database.writer_->exec(durability == Durability::survives_power_cut
                             ? "PRAGMA synchronous = FULL; BEGIN IMMEDIATE"
                             : "PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE");
  database.writing_thread_ = std::this_thread::get_id();
}

Transaction::~Transaction() {
  if (!lock_) return;
  database_.writer_->tryExec("ROLLBACK");
  database_.writing_thread_ = std::thread::id();
}

void Transaction::commit() {
  if (!lock_) return;
  database_.writer_->exec("COMMIT");
  database_.writing_thread_ = std::thread::id();
  lock_.unlock();
}

Session::Session(Database& database) : database_(database), sql_(database.writer_.get()) {
  if (database.writing_thread_ == std::this_thread::get_id()) return;
  if (const std::lock_guard lock(database.lending_); !database.idle_readers_.empty()) {
    reader_ = std::move(database.idle_readers_.back());
    database.idle_readers_.pop_back();
  }
  if (!reader_) {
    reader_ = connect(database.file_);
    reader_->exec("PRAGMA query_only = ON");
  }
  sql_ = reader_.get();
  sql_->exec("BEGIN");
}

Session::Session(Database& database, Durability durability)
    : database_(database),
      transaction_(std::in_place, database, durability),
      sql_(database.writer_.get()) {}

Session::~Session() {
  if (!reader_) return;
  reader_->tryExec("ROLLBACK");
  const std::lock_guard lock(database_.lending_);
  database_.idle_readers_.push_back(std::move(reader_));
}

}  // namespace gavel
