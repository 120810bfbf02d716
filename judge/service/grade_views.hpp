#pragma once

#include "judge/service/access.hpp"
#include "judge/service/views.hpp"
#include "judge/store/courses.hpp"

namespace gavel {

// Its `state` is upcoming, open, late or closed, by the server's clock.
json::object assignment_summary(const Assignment& assignment,
                                const std::optional<Timestamp>& extension = std::nullopt);
// All that an instructor can set.
json::object assignment_view(const Assignment& assignment);

json::object member_view(const store::Member& member);
// A student's standing on one problem, and on one line of the rubric.
json::object task_grade(const Task& task, const Work& work);
json::object criterion_grade(const Assignment& assignment, const Criterion& criterion,
                             const Work& work);

// Throws an Error unless the course has this student.
store::Member find_student(Database& database, const std::string& course, const std::string& name);
store::Ids ids_of(const std::vector<store::Member>& members);

}  // namespace gavel
