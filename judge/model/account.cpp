#include "judge/model/account.hpp"

#include <array>

#include "judge/model/text.hpp"

namespace gavel {
namespace {

constexpr std::array<std::string_view, 4> kRoles{"student", "grader", "instructor", "admin"};

}  // namespace

std::string_view name(Role role) {
  return kRoles.at(static_cast<std::size_t>(role));
}

Role parse_role(std::string_view name) {
  return static_cast<Role>(choice_among(kRoles, name, "role"));
}

}  // namespace gavel
