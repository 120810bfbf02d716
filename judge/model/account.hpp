#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gavel {

// Each role may do all that the earlier ones may.
enum class Role { student, grader, instructor, admin };

std::string_view name(Role role);
// Throws an Error that lists the roles.
Role parse_role(std::string_view name);

struct User {
  std::int64_t id = 0;
  std::string name;
  Role role = Role::student;  // on the site; a course gives its members roles of its own
  std::string full_name;
  bool first_password = false;  // it was handed out, and must be replaced
  bool disabled = false;

  bool is_staff() const { return role != Role::student; }
};

}  // namespace gavel
