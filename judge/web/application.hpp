#pragma once

#include "judge/queue/metrics.hpp"
#include "judge/service/assignment_service.hpp"
#include "judge/service/course_service.hpp"
#include "judge/service/explanation_service.hpp"
#include "judge/service/grade_service.hpp"
#include "judge/service/import_service.hpp"
#include "judge/service/lab_report_service.hpp"
#include "judge/service/rejudge_service.hpp"
#include "judge/service/review_service.hpp"
#include "judge/service/roster_service.hpp"
#include "judge/service/session_service.hpp"
#include "judge/service/similarity_service.hpp"
#include "judge/service/strength_service.hpp"
#include "judge/service/test_service.hpp"
#include "judge/web/route.hpp"

namespace gavel {

// Owns the services. Each part of the routes is given only those that it uses.
struct Application {
  Application(const Application&) = delete;
  Application(Database& data, store::Problems& versions, Pool& workers, const Live& progress,
              const Metrics& counts)
      : database(data), problems(versions), pool(workers), live(progress), metrics(counts) {}

  // `workers` is how many take submissions.
  Routes routes(int workers);

  Database& database;
  store::Problems& problems;
  Pool& pool;
  const Live& live;
  const Metrics& metrics;
  const Config& config = pool.site().config;

  Access access{database, problems};
  SessionService sessions{database, config};
  ProblemService reader{database, problems, access, pool};
  ImportService imports{database, problems, access, reader, pool};
  SubmissionService submissions{database, problems, access, pool, live};
  TestService tests{database, problems, pool};
  LogService log{database, access, config.languages};
  RejudgeService rejudges{database, access, log, pool};
  ExplanationService explanations{database, problems, pool};
  StrengthService strength{database, problems, access, rejudges, pool};
  CourseService courses{database, access};
  RosterService rosters{database};
  AssignmentService assignments{database, problems, access, config.languages};
  LabReportService reports{database, pool.site().store};
  SimilarityService similarity{database, problems, access, pool.site().store, config.languages};
  GradeService grades{database, problems};
  ReviewService reviews{database};
};

}  // namespace gavel
