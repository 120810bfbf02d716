#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/store/users.hpp"

namespace gavel::store {

// Gives false if the id is taken.
bool add_course(Database& database, const Course& course);
void update_course(Database& database, const Course& course);
std::optional<Course> find_course(Database& database, const std::string& id);
std::vector<Course> list_courses(Database& database);

struct Member {
  std::int64_t user_id = 0;
  std::string user;
  Role role = Role::student;
  std::string full_name;
  std::string section;
};

struct MemberFilter {
  bool students = true;  // otherwise staff
  std::string search;    // within the user's name, the full name or the section
  Slice slice;
};

// Adds or changes it.
void put_member(Database& database, const std::string& course, const Member& member);
void remove_member(Database& database, const std::string& course, std::int64_t user);
std::optional<Member> find_member(Database& database, const std::string& course,
                                  const std::string& user);
// By the user's name.
std::vector<Member> list_members(Database& database, const std::string& course,
                                 const MemberFilter& filter);
std::int64_t count_students(Database& database, const std::string& course);
// By course.
std::map<std::string, Role> roles_of(Database& database, std::int64_t user);

}  // namespace gavel::store
