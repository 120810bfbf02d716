// Who may see and do what. Every route names a subject and the least role toward it, and passes
// through `grant` before its handler runs.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/store/assignments.hpp"
#include "judge/store/problems.hpp"
#include "judge/store/rejudges.hpp"
#include "judge/store/reviews.hpp"
#include "judge/store/search.hpp"
#include "judge/store/submissions.hpp"

namespace gavel {

struct Caller : User {
  std::map<std::string, Role> courses;
  std::string session;  // the hash of a browser's token

  // Nothing for an outsider.
  std::optional<Role> role_in(const std::string& course) const;
  bool grades_anything() const;
};

enum class Subject { site, problem, course, assignment, submission, report, rejudge };

// A caller's role toward a subject, with the subject and what it belongs to.
struct Grant {
  Caller user;
  Role role = Role::student;
  std::optional<Course> course;
  std::optional<Assignment> assignment;
  std::optional<store::ProblemEntry> problem;
  std::optional<store::Submission> submission;
  std::optional<store::LabReport> report;
  std::optional<store::Rejudge> rejudge;
  // What a student may see of the submission.
  Disclosure disclosure = Disclosure::tests;
  std::set<Study> studies = all_studies();

  bool staff() const { return role >= Role::grader; }
};

// Any thread may call it.
class Access {
 public:
  Access(Database& database, store::Problems& problems)
      : database_(database), problems_(problems) {}

  // Throws an Error: not_found for what the caller may not know of, forbidden below `least`.
  Grant grant(const Caller& user, Subject subject, const std::string& id,
              Role least = Role::student) const;

  std::vector<store::ProblemEntry> visible_problems(const Caller& user) const;
  std::vector<Course> visible_courses(const Caller& user) const;
  std::vector<Assignment> visible_assignments(const Caller& user, const std::string& course) const;
  bool may_change(const Caller& user, const store::ProblemEntry& problem) const;
  // Setting a draft shows it to students, so that takes the right to publish it.
  bool may_set(const Caller& user, const store::ProblemEntry& problem) const;
  static bool may_see(const Caller& user, const Assignment& assignment);
  bool may_see(const Caller& user, const store::Rejudge& rejudge) const;

  // The assignments that a submission to the problem could be for, the likeliest first.
  std::vector<store::Setting> settings_of(const Caller& user, const std::string& problem) const;

  // What the caller may see of a selection, and what they may grade of it: one part a course.
  std::vector<store::SubmissionFilter> visible_parts(const Caller& user,
                                                     const store::SubmissionFilter& wanted) const;
  std::vector<store::SubmissionFilter> graded_parts(const Caller& user,
                                                    const store::SubmissionFilter& wanted) const;

 private:
  std::optional<Role> resolve(Grant& grant, Subject subject, const std::string& id) const;
  std::optional<Role> role_toward_work(Grant& grant, std::int64_t author, const std::string& course,
                                       std::int64_t assignment) const;
  void limit_feedback(Grant& grant) const;
  std::vector<std::string> studied_problems(const Caller& user) const;

  Database& database_;
  store::Problems& problems_;
};

}  // namespace gavel
