#include "judge/store/search.hpp"

#include <algorithm>
#include <boost/json/serialize.hpp>
#include <boost/json/value_from.hpp>
#include <set>

#include "judge/store/session.hpp"

namespace gavel::store {
namespace {

// Counting this far along an index takes a fraction of a millisecond.
constexpr std::int64_t kProbe = 4000;

struct Condition {
  std::string index;
  std::string text;
};

// Those that usually leave the fewest come first.
std::vector<Condition> indexed_conditions(const SubmissionFilter& filter) {
  std::vector<Condition> found;
  if (filter.user_id) found.push_back({"user", "user_id = ?1"});
  if (filter.problem) found.push_back({"problem", "problem_id = ?2"});
  if (filter.assignment) found.push_back({"assignment", "assignment_id = ?3"});
  if (filter.verdict) found.push_back({"verdict", "verdict = ?4"});
  if (filter.status && filter.status != "done") found.push_back({"verdict", "verdict IS NULL"});
  if (filter.stale) {
    std::string versions =
        "SELECT id FROM problem_versions v WHERE number < "
        "(SELECT max(number) FROM problem_versions WHERE problem_id = v.problem_id)";
    if (filter.problem) versions += " AND problem_id = ?2";
    if (filter.assignment)
      versions += " AND problem_id IN (SELECT problem_id FROM tasks WHERE assignment_id = ?3)";
    found.push_back({"version", "version_id IN (" + versions + ")"});
  }
  if (filter.language) found.push_back({"language", "language = ?5"});
  if (filter.course) found.push_back({"course", "course_id IS nullif(?6, '')"});
  found.push_back({"time", "1"});
  return found;
}

std::string period(const SubmissionFilter& filter) {
  std::string text;
  if (filter.from) text += " AND created_at >= ?7";
  if (filter.until) text += " AND created_at < ?8";
  if (filter.before) {
    text += " AND (created_at, id) < ((SELECT created_at FROM submissions WHERE id = ?9), ?9)";
  }
  return text;
}

using Entry = std::pair<Timestamp, std::int64_t>;

std::vector<Entry> search(Session& session, const SubmissionFilter& filter, std::int64_t limit) {
  const std::string other_than = serialize(boost::json::value_from(filter.other_than));
  const auto run = [&](const std::string& text, std::int64_t most) {
    return session.all([](Row row) { return Entry{row.time(), row.number()}; }, text,
                       filter.user_id, filter.problem, filter.assignment, filter.verdict,
                       filter.language, filter.course, filter.from, filter.until, filter.before,
                       filter.status, other_than, filter.id, most);
  };

  // SQLite does not know that one value is rare and another is nearly all rows, so we look.
  std::string where = "1" + period(filter);
  std::string source;
  std::int64_t fewest = kProbe + 1;
  for (const Condition& condition : indexed_conditions(filter)) {
    where += " AND " + condition.text;
    const std::string index = "submissions s INDEXED BY submissions_by_" + condition.index;
    const std::int64_t count = run("SELECT 0, count(*) FROM (SELECT 1 FROM " + index + " WHERE " +
                                       condition.text + period(filter) + " LIMIT ?13)",
                                   fewest)
                                   .at(0)
                                   .second;
    if (source.empty() || count < fewest) source = index;
    fewest = count;
  }
  if (filter.status) {
    where +=
        " AND ?10 = iif(verdict IS NULL, "
        "(SELECT status FROM judgings WHERE id = s.judging_id), 'done')";
  }
  if (!filter.other_than.empty())
    where += " AND problem_id NOT IN (SELECT value FROM json_each(?11))";
  if (filter.id) {
    source = "submissions s";
    where += " AND id = ?12";
  }
  return run("SELECT created_at, id FROM " + source + " WHERE " + where +
                 " ORDER BY created_at DESC, id DESC LIMIT ?13",
             limit);
}

}  // namespace

std::vector<std::int64_t> search_submissions(Database& database,
                                             const std::vector<SubmissionFilter>& filters,
                                             std::int64_t limit) {
  Session session(database);
  std::set<Entry, std::greater<>> entries;
  for (const SubmissionFilter& filter : filters) {
    for (const Entry& entry : search(session, filter, limit)) entries.insert(entry);
  }
  std::vector<std::int64_t> ids;
  for (const Entry& entry : entries) {
    if (std::ssize(ids) < limit) ids.push_back(entry.second);
  }
  return ids;
}

}  // namespace gavel::store
