// Whoever can open the database may manage accounts; everyone else signs in with a token.
#pragma once

#include <string>

#include "judge/model/account.hpp"
#include "judge/store/database.hpp"

namespace gavel {

// Throws an Error unless this may be a user's name.
void check_user_name(const std::string& name);

// These give the token, which is not kept and cannot be shown again.
std::string create_account(Database& database, const std::string& name, Role role);
std::string renew_token(Database& database, const std::string& name);

// Throws an Error for a missing or unknown token.
User authenticate(Database& database, std::string_view token);

}  // namespace gavel
