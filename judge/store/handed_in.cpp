#include "judge/store/handed_in.hpp"

#include "judge/store/session.hpp"

namespace gavel::store {

std::vector<HandedIn> list_handed_in(Database& database, const std::string& problem,
                                     const std::vector<std::int64_t>& also) {
  return Session(database).all(
      [](Row row) {
        return HandedIn{row.number(), row.number(), row.text(), row.text(), row.number(),
                        row.text(),   row.text(),   row.text(), row.time(), row.text()};
      },
      R"(WITH chosen (id) AS (
           SELECT coalesce(nullif(max(c.submission_id), 0), max(s.id))
           FROM submissions s LEFT JOIN credits c USING (assignment_id, user_id, problem_id)
           WHERE s.problem_id = ?1 AND s.assignment_id IS NOT NULL
           GROUP BY s.assignment_id, s.user_id
           UNION SELECT value FROM json_each(?2))
         SELECT s.id, s.user_id, u.name, coalesce(m.full_name, u.full_name), s.assignment_id,
                s.course_id, k.time_zone, s.language, s.created_at, f.source
         FROM chosen CROSS JOIN submissions s ON s.id = chosen.id
           JOIN sources f ON f.submission_id = s.id
           JOIN users u ON u.id = s.user_id
           JOIN courses k ON k.id = s.course_id
           LEFT JOIN members m ON m.course_id = s.course_id AND m.user_id = s.user_id
         WHERE s.problem_id = ?1 AND s.assignment_id IS NOT NULL
         ORDER BY s.id)",
      problem, also);
}

}  // namespace gavel::store
