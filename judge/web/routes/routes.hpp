// Each adds one part of the site. The services must outlive the routes.
#pragma once

#include "judge/web/route.hpp"

namespace gavel {

class Metrics;
class AssignmentService;
class CourseService;
class ExplanationService;
class GradeService;
class ImportService;
class LabReportService;
class LogService;
class ProblemService;
class RejudgeService;
class ReviewService;
class RosterService;
class SessionService;
class StrengthService;
class SimilarityService;
class SubmissionService;
class TestService;
struct Site;

void add_session_routes(Routes& routes, Database& database, SessionService& sessions);
void add_admin_routes(Routes& routes, Database& database, SessionService& sessions,
                      const Site& site, int workers, const Metrics& metrics);

void add_problem_routes(Routes& routes, const ProblemService& problems,
                        const SubmissionService& submissions, const LogService& log);
void add_authoring_routes(Routes& routes, ImportService& imports,
                          const SubmissionService& submissions);

void add_submission_routes(Routes& routes, const SubmissionService& submissions, TestService& tests,
                           const ReviewService& reviews, const AssignmentService& assignments,
                           const LogService& log, const ExplanationService& explanations);
void add_explanation_routes(Routes& routes, const ExplanationService& explanations,
                            const StrengthService& strength);
void add_log_routes(Routes& routes, const LogService& log, const RejudgeService& rejudges,
                    const SubmissionService& submissions);

void add_course_routes(Routes& routes, Database& database, const CourseService& courses,
                       const RosterService& rosters, const LogService& log);
void add_assignment_routes(Routes& routes, const AssignmentService& assignments,
                           const LabReportService& reports, const ReviewService& reviews,
                           const SubmissionService& submissions);
void add_similarity_routes(Routes& routes, const SimilarityService& similarity);
void add_grade_routes(Routes& routes, const GradeService& grades, const ReviewService& reviews);

inline constexpr double kMostPoints = 100'000;

}  // namespace gavel
