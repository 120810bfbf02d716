#pragma once

#include <chrono>
#include <memory>
#include <mutex>

#include "judge/base/files.hpp"

namespace SQLite {
class Database;
}

namespace gavel {

using Timestamp = std::chrono::sys_time<std::chrono::milliseconds>;

Timestamp now();

// One connection, which any thread may use through the functions of this folder. Each of those is
// one transaction, and one that writes returns only once the change is on the disk.
class Database {
 public:
  // Creates the file and the schema if they are missing.
  explicit Database(const fs::path& file);
  ~Database();

 private:
  friend class Session;

  std::mutex mutex_;
  std::unique_ptr<SQLite::Database> connection_;
};

}  // namespace gavel
