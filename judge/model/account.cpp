#include "judge/model/account.hpp"

#include <array>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel {
namespace {

constexpr std::array<std::string_view, 4> kRoles{"student", "grader", "instructor", "admin"};

}  // namespace

std::string_view name(Role role) {
  return kRoles.at(static_cast<std::size_t>(role));
}

Role parse_role(std::string_view name) {
  for (std::size_t index = 0; index < kRoles.size(); ++index) {
    if (kRoles[index] == name) return static_cast<Role>(index);
  }
  throw Error("unknown role `" + excerpt(name, 40) + "`; choose from " +
              joined({kRoles.begin(), kRoles.end()}));
}

}  // namespace gavel
