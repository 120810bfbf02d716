#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "judge/base/calendar.hpp"
#include "judge/base/files.hpp"

namespace gavel {

class Connection;

// Any thread may use it through the functions of this folder. Each of those is one transaction, and
// one that writes returns only once the change is on the disk. Readers do not wait for the writer.
class Database {
 public:
  // Creates the file and the schema if they are missing. Migrates an earlier schema, after
  // copying the file. Throws an Error for a later one.
  explicit Database(const fs::path& file);
  ~Database();

 private:
  friend class Session;
  friend class Transaction;

  void bring_up_to_date();

  fs::path file_;
  std::unique_ptr<Connection> writer_;
  std::mutex writing_;
  std::atomic<std::thread::id> writing_thread_;
  std::mutex lending_;
  std::vector<std::unique_ptr<Connection>> idle_readers_;
};

enum class Durability { survives_power_cut, survives_crash };

// Makes one transaction of all that this thread does with the database, and rolls it back unless it
// is committed. One within another is a part of the outer one.
class Transaction {
 public:
  explicit Transaction(Database& database, Durability durability = Durability::survives_power_cut);
  Transaction(const Transaction&) = delete;
  ~Transaction();

  void commit();

 private:
  Database& database_;
  Durability durability_;
  int changes_before_ = 0;
  std::unique_lock<std::mutex> lock_;  // empty within another
};

}  // namespace gavel
