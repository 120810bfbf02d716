// For this folder only.
#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <optional>
#include <string_view>
#include <unordered_map>

#include "judge/store/database.hpp"

namespace gavel {

// Bound as a BLOB.
struct Raw {
  std::string_view bytes;
};

// Reads the columns of a row in turn.
class Row {
 public:
  explicit Row(SQLite::Statement& statement) : statement_(statement) {}

  std::string text() { return statement_.getColumn(next_++).getString(); }
  std::int64_t number() { return statement_.getColumn(next_++).getInt64(); }
  int small() { return statement_.getColumn(next_++).getInt(); }
  bool flag() { return number() != 0; }
  double real() { return statement_.getColumn(next_++).getDouble(); }
  Timestamp time() { return Timestamp(std::chrono::milliseconds(number())); }
  std::optional<double> maybe_real() { return maybe(&Row::real); }
  std::optional<Timestamp> maybe_time() { return maybe(&Row::time); }

 private:
  template <class Value>
  std::optional<Value> maybe(Value (Row::*read)()) {
    const bool missing = statement_.isColumnNull(next_);
    const Value value = (this->*read)();
    return missing ? std::nullopt : std::optional(value);
  }

  SQLite::Statement& statement_;
  int next_ = 0;
};

inline constexpr Durability kWrite = Durability::survives_power_cut;
inline constexpr int kBusyMs = 10'000;

// 0 for an empty database. Throws an Error for one that this Gavel cannot use.
std::int64_t known_schema(SQLite::Database& sql, const fs::path& file);

// One thread at a time uses it.
class Connection {
 public:
  explicit Connection(const fs::path& file);

  // Statements are kept, because preparing one takes longer than running it.
  std::shared_ptr<SQLite::Statement> prepared(const std::string& text);

  SQLite::Database sql;

 private:
  std::unordered_map<std::string, std::shared_ptr<SQLite::Statement>> kept_;
};

// A connection, with one view of the data.
class Session {
 public:
  // To read. Within a Transaction it sees what that has written.
  explicit Session(Database& database);
  // To write. What is not committed is rolled back.
  Session(Database& database, Durability durability);
  Session(const Session&) = delete;
  ~Session();

  void commit() { transaction_->commit(); }

  // Makes a statement ready to run again with these values.
  template <class... Values>
  static SQLite::Statement& fill(SQLite::Statement& statement, const Values&... values) {
    statement.reset();
    statement.clearBindings();
    [[maybe_unused]] int index = 0;
    (bind(statement, ++index, values), ...);
    return statement;
  }

  template <class... Values>
  SQLite::Statement query(const std::string& text, const Values&... values) {
    SQLite::Statement statement(link_->sql, text);
    fill(statement, values...);
    return statement;
  }

  // Gives the number of rows changed.
  template <class... Values>
  int run(const std::string& text, const Values&... values) {
    return fill(*link_->prepared(text), values...).exec();
  }

  // The first column of the first row, if there is one.
  template <class... Values>
  std::optional<std::int64_t> number(const std::string& text, const Values&... values) {
    return first([](Row row) { return row.number(); }, text, values...);
  }

  // What `read` makes of each row.
  template <class Read, class... Values>
  auto all(const Read& read, const std::string& text, const Values&... values) {
    std::vector<std::invoke_result_t<Read, Row>> found;
    const auto rows = link_->prepared(text);
    for (fill(*rows, values...); rows->executeStep();) found.push_back(read(Row(*rows)));
    return found;
  }

  template <class Read, class... Values>
  std::optional<std::invoke_result_t<Read, Row>> first(const Read& read, const std::string& text,
                                                       const Values&... values) {
    const auto rows = link_->prepared(text);
    return fill(*rows, values...).executeStep() ? std::optional(read(Row(*rows))) : std::nullopt;
  }

  std::int64_t last_id() const { return link_->sql.getLastInsertRowid(); }

 private:
  template <class Value>
  static void bind(SQLite::Statement& statement, int index, const Value& value) {
    if constexpr (requires { value.has_value(); }) {
      value ? bind(statement, index, *value) : statement.bind(index);
    } else if constexpr (std::is_same_v<Value, Raw>) {
      statement.bind(index, value.bytes.empty() ? "" : value.bytes.data(),
                     static_cast<int>(value.bytes.size()));
    } else if constexpr (std::is_same_v<Value, Timestamp>) {
      bind(statement, index, value.time_since_epoch().count());
    } else if constexpr (std::is_same_v<Value, std::vector<std::int64_t>>) {
      std::string list;  // for json_each
      for (const std::int64_t id : value) list += (list.empty() ? "" : ",") + std::to_string(id);
      statement.bind(index, "[" + list + "]");
    } else if constexpr (std::is_integral_v<Value>) {
      statement.bind(index, static_cast<std::int64_t>(value));
    } else if constexpr (std::is_floating_point_v<Value>) {
      statement.bind(index, value);
    } else {
      statement.bind(index, std::string(value));
    }
  }

  Database& database_;
  std::optional<Transaction> transaction_;
  std::unique_ptr<Connection> reader_;
  Connection* link_;
};

// One statement as a transaction. Gives the number of rows changed.
template <class... Values>
int write(Database& database, const std::string& text, const Values&... values) {
  Session session(database, kWrite);
  const int changed = session.run(text, values...);
  session.commit();
  return changed;
}

// Likewise, and gives the new row's id.
template <class... Values>
std::int64_t insert(Database& database, const std::string& text, const Values&... values) {
  Session session(database, kWrite);
  session.run(text, values...);
  const std::int64_t id = session.last_id();
  session.commit();
  return id;
}

}  // namespace gavel
