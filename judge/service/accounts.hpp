// Making and managing accounts: for admins, and for whoever can open the database, whose id is 0.
// Passwords and tokens that these give are not kept, and cannot be shown again.
#pragma once

#include <optional>
#include <string>

#include "judge/service/views.hpp"

namespace gavel {

// Throws an Error if there is none.
store::Account find_account(Database& database, const std::string& name);
// Checks it and stores it, without an audit entry. Gives the id.
std::int64_t enter_account(Database& database, store::Account account);
// Gives the account a password that must be replaced, without storing it.
std::string hand_out_password(store::Account& account);

// Gives a token.
std::string create_account(Database& database, const std::string& name, Role role);
// The user's other tokens stop working.
std::string renew_token(Database& database, const std::string& name);

json::object create_with_password(Database& database, std::int64_t by, store::Account account);
// Ends the user's sessions.
json::object reset_password(Database& database, std::int64_t by, const std::string& name);

struct AccountChange {
  std::optional<std::string> full_name;
  std::optional<Role> role;
  std::optional<bool> disabled;
};

json::object change_account(Database& database, std::int64_t by, const std::string& name,
                            const AccountChange& change);
json::object list_accounts(Database& database, const std::string& search, store::Slice slice);
// With its courses and tokens.
json::object show_account(Database& database, const std::string& name);

json::object add_token(Database& database, std::int64_t by, const std::string& name,
                       const std::string& label);
void revoke_token(Database& database, std::int64_t by, const std::string& name, std::int64_t id);

}  // namespace gavel
