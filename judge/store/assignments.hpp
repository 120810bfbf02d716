#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/model/account.hpp"
#include "judge/store/database.hpp"

namespace gavel::store {

// Adds it if its id is 0, and likewise each criterion. Credits follow the new rules. Gives the id.
std::int64_t save_assignment(Database& database, const Assignment& assignment);
// Gives false, and changes nothing, if it holds any student's work or marks.
bool remove_assignment(Database& database, std::int64_t id);
std::optional<Assignment> find_assignment(Database& database, std::int64_t id);
// By deadline.
std::vector<Assignment> list_assignments(Database& database, const std::string& course);

// A problem that is set in one of a user's courses.
struct Setting {
  std::string problem;
  std::int64_t assignment = 0;
  std::string course;
  Role role = Role::student;  // the user's, there
  Timestamp opens;
  Timestamp due;  // with the user's extension
};

std::vector<Setting> settings_for(Database& database, std::int64_t user);
std::vector<std::string> courses_using(Database& database, const std::string& problem);

// Lets a course's instructors change the problem.
void entrust(Database& database, const std::string& problem, const std::string& course);
std::vector<std::string> courses_keeping(Database& database, const std::string& problem);

// Takes in what the course's students have submitted as practice since the assignment opened: work
// from before they were enrolled, or before the problem was added. Credits follow.
void adopt_practice(Database& database, const Assignment& assignment);

struct Extension {
  std::string user;
  std::string full_name;
  Timestamp due;
};

// Without a time, ends it. Credits follow.
void set_extension(Database& database, const Assignment& assignment, std::int64_t user,
                   std::optional<Timestamp> due);
std::vector<Extension> list_extensions(Database& database, const Assignment& assignment);

}  // namespace gavel::store
