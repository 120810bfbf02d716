#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/model/account.hpp"
#include "judge/store/database.hpp"

namespace gavel::store {

// A part of a long list.
struct Slice {
  std::int64_t offset = 0;
  std::int64_t limit = -1;  // -1 for all
};

struct Account : User {
  std::string password_hash;
  std::int64_t created_by = 0;
  std::optional<Timestamp> signed_in;
};

// Gives its id, or nothing if the name is taken.
std::optional<std::int64_t> add_user(Database& database, const Account& account);
// All but its name and who created it.
void update_user(Database& database, const Account& account);

std::optional<Account> user_named(Database& database, const std::string& name);
// Those whose name or full name holds `search`, by name.
std::vector<Account> list_users(Database& database, const std::string& search, Slice slice);
bool has_admin(Database& database);

struct Token {
  std::int64_t id = 0;
  std::string label;
  Timestamp created;
};

enum class TokenKind { api, session };

// A session is a token that expires.
void add_token(Database& database, std::int64_t user, const std::string& hash,
               const std::string& label, std::optional<Timestamp> expires = std::nullopt);
// Only if the token holds and the account is not disabled.
std::optional<Account> user_with_token(Database& database, const std::string& hash, TokenKind kind);
// Without sessions.
std::vector<Token> list_tokens(Database& database, std::int64_t user);
bool remove_token(Database& database, std::int64_t user, std::int64_t id);
void remove_session(Database& database, const std::string& hash);
void remove_tokens(Database& database, std::int64_t user, TokenKind kind,
                   const std::string& except_hash = "");

}  // namespace gavel::store
