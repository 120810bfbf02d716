#pragma once

#include <optional>
#include <string>

#include "judge/model/account.hpp"
#include "judge/store/database.hpp"

namespace gavel::store {

// Gives false, and changes nothing, if the name is taken.
bool add_user(Database& database, const std::string& name, Role role,
              const std::string& token_hash);
// The user's other tokens stop working.
void replace_token(Database& database, const User& user, const std::string& token_hash);

std::optional<User> user_with_token(Database& database, const std::string& token_hash);
std::optional<User> user_named(Database& database, const std::string& name);
bool has_admin(Database& database);

}  // namespace gavel::store
