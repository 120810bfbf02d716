#include "judge/store/database.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include "judge/model/error.hpp"
#include "judge/store/session.hpp"

namespace gavel {
namespace {

constexpr std::int64_t kSchemaVersion = 1;
constexpr int kBusyMs = 10'000;

}  // namespace

Timestamp now() {
  return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
}

Database::Database(const fs::path& file) {
  // SQLite would make it readable by all. Its journal takes the same permissions.
  if (!fs::exists(file)) open_at(AT_FDCWD, file, O_WRONLY | O_CREAT, 0600);
  try {
    connection_ =
        std::make_unique<SQLite::Database>(file.native(), SQLite::OPEN_READWRITE, kBusyMs);
    Session session(*this);
    const auto version = [&] { return *session.number("PRAGMA user_version"); };
    if (version() > kSchemaVersion) {
      throw Error(fmt::format("{} is from a newer Gavel (schema {}; this one knows {})",
                              file.native(), version(), kSchemaVersion));
    }
    connection_->exec("PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON");
    session.begin();
    if (version() == 0) connection_->exec(std::string(embedded_file("db/schema.sql")));
    session.commit();
  } catch (const SQLite::Exception& error) {
    throw Error(fmt::format("cannot open {}: {}", file.native(), error.what()));
  }
}

Database::~Database() = default;

Session::~Session() {
  if (open_) sql_.tryExec("ROLLBACK");
}

void Session::begin(Durability durability) {
  sql_.exec(durability == Durability::survives_power_cut ? "PRAGMA synchronous = FULL"
                                                         : "PRAGMA synchronous = NORMAL");
  sql_.exec("BEGIN IMMEDIATE");
  open_ = true;
}

void Session::commit() {
  sql_.exec("COMMIT");
  open_ = false;
}

}  // namespace gavel
