#include "judge/store/inventory.hpp"

#include <fmt/core.h>

#include "judge/model/error.hpp"
#include "judge/store/problem_json.hpp"
#include "judge/store/session.hpp"

namespace gavel::store {
namespace {

// With one view of the data for as long as it lives.
SQLite::Database open_to_read(const fs::path& file) {
  SQLite::Database sql(file.native(), SQLite::OPEN_READONLY, kBusyMs);
  sql.exec("BEGIN");
  if (known_schema(sql, file) == 0) throw Error(file.native() + " is not a database of Gavel's");
  return sql;
}

}  // namespace

std::map<std::string, NeededFile> needed_files(const fs::path& database) {
  const SQLite::Database sql = open_to_read(database);
  SQLite::Statement rows(
      sql,
      "SELECT format('version %d of the problem %s', number, problem_id), definition "
      "FROM problem_versions "
      "UNION ALL SELECT 'the lab report ' || id, json_object('hash', hash, 'size', size) "
      "FROM lab_reports "
      "UNION ALL SELECT 'the strength check ' || check_id, result FROM suspects "
      "WHERE result IS NOT NULL");
  std::map<std::string, NeededFile> needed;
  while (rows.executeStep()) {
    Row row(rows);
    const std::string owner = row.text();
    for (const Blob& blob : blobs_in(row.text())) {
      needed.try_emplace(blob.hash, NeededFile{blob}).first->second.owners.insert(owner);
    }
  }
  return needed;
}

std::vector<std::string> find_damage(const fs::path& database) {
  std::vector<std::string> faults;
  try {
    const SQLite::Database sql = open_to_read(database);
    for (const char* question :
         {"SELECT * FROM pragma_integrity_check WHERE integrity_check != 'ok'",
          "SELECT format('%d rows of %s refer to missing rows of %s', count(*), \"table\", parent) "
          "FROM pragma_foreign_key_check GROUP BY \"table\", parent",
          "SELECT format('submission %d has no source', id) FROM submissions "
          "WHERE id NOT IN (SELECT submission_id FROM sources) LIMIT 100",
          "SELECT format('submission %d disagrees with its judging', s.id) FROM submissions s "
          "LEFT JOIN judgings j ON j.id = s.judging_id "
          "WHERE j.submission_id IS NOT s.id OR j.verdict IS NOT s.verdict LIMIT 100"}) {
      for (SQLite::Statement rows(sql, question); rows.executeStep();) {
        faults.push_back(Row(rows).text());
      }
    }
  } catch (const SQLite::Exception& error) {
    faults.push_back(fmt::format("cannot read {}: {}", database.native(), error.what()));
  }
  return faults;
}

bool continues(const fs::path& database, const fs::path& earlier) {
  const SQLite::Database now = open_to_read(database);
  const SQLite::Database then = open_to_read(earlier);
  for (const std::string table : {"users", "submissions"}) {
    SQLite::Statement last(then,
                           "SELECT id, created_at FROM " + table + " ORDER BY id DESC LIMIT 1");
    if (!last.executeStep()) continue;
    SQLite::Statement same(now, "SELECT 1 FROM " + table + " WHERE id = ? AND created_at = ?");
    Session::fill(same, last.getColumn(0).getInt64(), last.getColumn(1).getInt64());
    if (!same.executeStep()) return false;
  }
  return true;
}

}  // namespace gavel::store
