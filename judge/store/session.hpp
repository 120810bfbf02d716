// For this folder only.
#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <optional>
#include <string_view>

#include "judge/store/database.hpp"

namespace gavel {

// Bound as a BLOB.
struct Raw {
  std::string_view bytes;
};

// Holds the connection, and rolls back what is not committed.
class Session {
 public:
  explicit Session(Database& database) : lock_(database.mutex_), sql_(*database.connection_) {}
  Session(const Session&) = delete;
  ~Session();

  enum class Durability { survives_power_cut, survives_crash };
  void begin(Durability durability = Durability::survives_power_cut);
  void commit();

  // Makes a statement ready to run again with these values.
  template <class... Values>
  static SQLite::Statement& fill(SQLite::Statement& statement, const Values&... values) {
    statement.reset();
    [[maybe_unused]] int index = 0;
    (bind(statement, ++index, values), ...);
    return statement;
  }

  template <class... Values>
  SQLite::Statement query(const std::string& text, const Values&... values) {
    SQLite::Statement statement(sql_, text);
    fill(statement, values...);
    return statement;
  }

  // Gives the number of rows changed.
  template <class... Values>
  int run(const std::string& text, const Values&... values) {
    return query(text, values...).exec();
  }

  // The first column of the first row, if there is one.
  template <class... Values>
  std::optional<std::int64_t> number(const std::string& text, const Values&... values) {
    SQLite::Statement row = query(text, values...);
    return row.executeStep() ? std::optional(row.getColumn(0).getInt64()) : std::nullopt;
  }

  std::int64_t last_id() const { return sql_.getLastInsertRowid(); }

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
    } else if constexpr (std::is_integral_v<Value>) {
      statement.bind(index, static_cast<std::int64_t>(value));
    } else if constexpr (std::is_floating_point_v<Value>) {
      statement.bind(index, value);
    } else {
      statement.bind(index, std::string(value));
    }
  }

  std::lock_guard<std::mutex> lock_;
  SQLite::Database& sql_;
  bool open_ = false;
};

// Reads the columns of a row in turn.
class Row {
 public:
  explicit Row(SQLite::Statement& statement) : statement_(statement) {}

  bool next_is_null() const { return statement_.isColumnNull(next_); }
  std::string text() { return statement_.getColumn(next_++).getString(); }
  std::int64_t number() { return statement_.getColumn(next_++).getInt64(); }
  int small() { return statement_.getColumn(next_++).getInt(); }
  bool flag() { return number() != 0; }
  double real() { return statement_.getColumn(next_++).getDouble(); }
  std::optional<double> maybe_real() {
    const bool missing = next_is_null();
    const double value = real();
    return missing ? std::nullopt : std::optional(value);
  }
  Timestamp time() { return Timestamp(std::chrono::milliseconds(number())); }

 private:
  SQLite::Statement& statement_;
  int next_ = 0;
};

}  // namespace gavel
