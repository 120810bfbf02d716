#include "judge/store/problems.hpp"

#include "judge/store/problem_json.hpp"
#include "judge/store/session.hpp"

namespace gavel::store {
namespace {

constexpr const char* kLatest =
    "SELECT p.id, p.published, v.id, v.number, p.owner_id FROM problems p "
    "JOIN problem_versions v ON v.problem_id = p.id "
    "AND v.number = (SELECT max(number) FROM problem_versions WHERE problem_id = p.id) ";

ProblemEntry read_entry(Row row) {
  return {row.text(), row.flag(), row.number(), row.number(), row.number()};
}

bool latest_equals(Session& session, const std::string& id, const std::string& definition) {
  return session.number(
             "SELECT definition = ? FROM problem_versions WHERE problem_id = ? "
             "ORDER BY number DESC LIMIT 1",
             definition, id) == 1;
}

}  // namespace

void save_draft(Database& database, std::int64_t user, const std::string& problem,
                const EditorDraft& draft) {
  Session session(database, Durability::survives_crash);
  session.run("REPLACE INTO drafts VALUES (?, ?, ?, ?)", user, problem, draft.language,
              draft.source);
  session.commit();
}

std::optional<EditorDraft> find_draft(Database& database, std::int64_t user,
                                      const std::string& problem) {
  return Session(database).first(
      [](Row row) { return EditorDraft{row.text(), row.text()}; },
      "SELECT language, source FROM drafts WHERE user_id = ? AND problem_id = ?", user, problem);
}

ProblemEntry Problems::save(const std::string& id, const Problem& problem,
                            std::optional<std::int64_t> uploader, bool publish) {
  const std::string definition = encode(problem);
  Session session(database_, kWrite);
  session.run(
      "INSERT INTO problems VALUES (?, ?, ?) ON CONFLICT DO UPDATE "
      "SET published = published OR excluded.published, "
      "owner_id = coalesce(owner_id, excluded.owner_id)",
      id, publish, uploader);
  if (!latest_equals(session, id, definition)) {
    session.run(
        "INSERT INTO problem_versions (problem_id, number, uploaded_by, created_at, "
        "definition) SELECT ?1, coalesce(max(number), 0) + 1, ?2, ?3, ?4 "
        "FROM problem_versions WHERE problem_id = ?1",
        id, uploader, now(), definition);
  }
  ProblemEntry entry = *find(id);
  session.commit();
  return entry;
}

void Problems::publish(const std::string& id, bool published) {
  write(database_, "UPDATE problems SET published = ? WHERE id = ?", published, id);
}

void Problems::keep_form(const std::string& id, const std::string& form) {
  form.empty() ? write(database_, "DELETE FROM problem_forms WHERE problem_id = ?", id)
               : write(database_, "REPLACE INTO problem_forms VALUES (?, ?)", id, form);
}

std::string Problems::form(const std::string& id) {
  return Session(database_)
      .first([](Row row) { return row.text(); },
             "SELECT form FROM problem_forms WHERE problem_id = ?", id)
      .value_or("");
}

bool Problems::is_latest(const std::string& id, const Problem& problem) {
  const std::string definition = encode(problem);
  Session session(database_);
  return latest_equals(session, id, definition);
}

std::optional<ProblemEntry> Problems::find(const std::string& id) {
  return Session(database_).first(read_entry, kLatest + std::string("WHERE p.id = ?"), id);
}

std::vector<ProblemEntry> Problems::list() {
  return Session(database_).all(read_entry, kLatest + std::string("ORDER BY p.id"));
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
