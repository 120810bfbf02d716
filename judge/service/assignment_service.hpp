#pragma once

#include <optional>
#include <string>

#include "judge/grading/languages.hpp"
#include "judge/service/access.hpp"
#include "judge/service/views.hpp"
#include "judge/store/courses.hpp"

namespace gavel {

// Setting and reading assignments. Any thread may call it; a refusal is an Error.
class AssignmentService {
 public:
  AssignmentService(Database& database, store::Problems& problems, const Access& access,
                    const Languages& languages)
      : database_(database), problems_(problems), access_(access), languages_(languages) {}

  // With a student's own work. Staff may name a student to see theirs.
  json::object show(const Grant& grant, const std::optional<std::string>& student) const;
  // The work that the grant's submission or report is a part of, if its author is still a student.
  std::optional<json::object> work_behind(const Grant& grant) const;
  // The problems that the caller may set.
  json::array offered_problems(const Grant& grant) const;

  // Replaces the grant's assignment, or else adds one to its course.
  json::object save(const Grant& grant, Assignment assignment) const;
  void remove(const Grant& grant) const;
  // Without a time, ends it.
  void extend(const Grant& grant, const std::string& student,
              const std::optional<std::string>& due) const;

 private:
  json::object work(const Assignment& assignment, const store::Member& student) const;
  void check_tasks(const Grant& grant, const Assignment& assignment) const;
  void check_rubric(const Assignment& old, Assignment& assignment) const;
  void add_titles(json::value& tasks) const;

  Database& database_;
  store::Problems& problems_;
  const Access& access_;
  const Languages& languages_;
};

}  // namespace gavel
