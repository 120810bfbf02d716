#pragma once

#include <string>

namespace gavel {

// The ids of problems and courses are safe in an address and as a file's name.
// The nearest thing to `name` that may be an id.
std::string id_from(const std::string& name);
// Throws an Error unless it is one.
void check_id(const std::string& id);

inline constexpr std::size_t kLongestUserName = 64;
bool is_user_name(const std::string& name);
void check_user_name(const std::string& name);

}  // namespace gavel
