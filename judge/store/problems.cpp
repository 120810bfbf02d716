#include "judge/store/problems.hpp"

#include "judge/store/problem_json.hpp"
#include "judge/store/session.hpp"

namespace gavel::store {
namespace {

constexpr const char* kLatest =
    "SELECT p.id, p.published, v.id, v.number, v.uploaded_by FROM problems p "
    "JOIN problem_versions v ON v.problem_id = p.id "
    "AND v.number = (SELECT max(number) FROM problem_versions WHERE problem_id = p.id) ";

ProblemEntry read_entry(SQLite::Statement& rows) {
  Row row(rows);
  return {row.text(), row.flag(), row.number(), row.number(), row.number()};
}

bool latest_equals(Session& session, const std::string& id, const std::string& definition) {
  return session.number(
             "SELECT definition = ? FROM problem_versions WHERE problem_id = ? "
             "ORDER BY number DESC LIMIT 1",
             definition, id) == 1;
}

std::optional<ProblemEntry> find_entry(Session& session, const std::string& id) {
  auto rows = session.query(kLatest + std::string("WHERE p.id = ?"), id);
  return rows.executeStep() ? std::optional(read_entry(rows)) : std::nullopt;
}

}  // namespace

ProblemEntry Problems::save(const std::string& id, const Problem& problem,
                            std::optional<std::int64_t> uploader, bool publish) {
  const std::string definition = encode(problem);
  Session session(database_);
  session.begin();
  session.run(
      "INSERT INTO problems (id, published) VALUES (?, ?) "
      "ON CONFLICT DO UPDATE SET published = published OR excluded.published",
      id, publish);
  if (!latest_equals(session, id, definition)) {
    session.run(
        "INSERT INTO problem_versions (problem_id, number, uploaded_by, created_at, "
        "definition) SELECT ?1, coalesce(max(number), 0) + 1, ?2, ?3, ?4 "
        "FROM problem_versions WHERE problem_id = ?1",
        id, uploader, now(), definition);
  }
  session.commit();
  return *find_entry(session, id);
}

bool Problems::is_latest(const std::string& id, const Problem& problem) {
  const std::string definition = encode(problem);
  Session session(database_);
  return latest_equals(session, id, definition);
}

std::optional<ProblemEntry> Problems::find(const std::string& id) {
  Session session(database_);
  return find_entry(session, id);
}

std::vector<ProblemEntry> Problems::list() {
  Session session(database_);
  auto rows = session.query(kLatest + std::string("ORDER BY p.id"));
  std::vector<ProblemEntry> entries;
  while (rows.executeStep()) entries.push_back(read_entry(rows));
  return entries;
}

std::shared_ptr<const Problem> Problems::version(std::int64_t version_id) {
  const std::lock_guard lock(mutex_);
  std::shared_ptr<const Problem>& problem = versions_[version_id];
  if (!problem) {
    Session session(database_);
    auto rows = session.query("SELECT definition FROM problem_versions WHERE id = ?", version_id);
    rows.executeStep();
    problem = std::make_shared<const Problem>(decode_problem(Row(rows).text()));
  }
  return problem;
}

}  // namespace gavel::store
