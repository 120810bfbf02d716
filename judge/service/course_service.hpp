#pragma once

#include <optional>
#include <string>

#include "judge/service/access.hpp"
#include "judge/service/views.hpp"

namespace gavel {

// Courses, and where their members stand. Any thread may call it; a refusal is an Error.
class CourseService {
 public:
  CourseService(Database& database, const Access& access) : database_(database), access_(access) {}

  json::object list(const Caller& user) const;
  // The caller's courses, and what is due in them.
  json::object overview(const Caller& user) const;
  json::object show(const Grant& grant) const;

  // An empty title is the id, and an empty zone this machine's. The caller becomes its instructor.
  json::object add(const Caller& user, const Course& course) const;
  // What is empty stays as it is.
  json::object change(const Grant& grant, const Course& course) const;

 private:
  json::object assignment_row(const Caller& user, const Assignment& assignment) const;

  Database& database_;
  const Access& access_;
};

}  // namespace gavel
