#include "judge/web/application.hpp"

#include "judge/web/routes/routes.hpp"

namespace gavel {

Routes Application::routes(int workers) {
  Routes all;
  add_session_routes(all, database, sessions);
  add_admin_routes(all, database, sessions, pool.site(), workers, metrics);
  add_problem_routes(all, reader, submissions, log);
  add_authoring_routes(all, imports, submissions);
  add_submission_routes(all, submissions, tests, reviews, assignments, log, explanations);
  add_explanation_routes(all, explanations, strength);
  add_log_routes(all, log, rejudges, submissions);
  add_course_routes(all, database, courses, rosters, log);
  add_assignment_routes(all, assignments, reports, reviews, submissions);
  add_similarity_routes(all, similarity);
  add_grade_routes(all, grades, reviews);
  return all;
}

}  // namespace gavel
