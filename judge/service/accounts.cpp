#include "judge/service/accounts.hpp"

#include "judge/base/hash.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/store/users.hpp"

namespace gavel {

void check_user_name(const std::string& name) {
  if (name.empty() || name.size() > 64 || printable(name) != name ||
      name.find_first_of(" \t\n") != std::string::npos) {
    throw Error("a user's name is 1 to 64 bytes of UTF-8, without spaces");
  }
}

std::string create_account(Database& database, const std::string& name, Role role) {
  check_user_name(name);
  std::string token = random_token();
  if (!store::add_user(database, name, role, hash_of(token))) {
    throw Error("the user " + name + " exists; `gavel user token` gives them a new token",
                Error::Kind::conflict);
  }
  return token;
}

std::string renew_token(Database& database, const std::string& name) {
  const auto user = store::user_named(database, name);
  if (!user) throw Error("there is no user " + name, Error::Kind::not_found);
  std::string token = random_token();
  store::replace_token(database, *user, hash_of(token));
  return token;
}

User authenticate(Database& database, std::string_view token) {
  if (token.empty()) {
    throw Error("send a token as `Authorization: Bearer TOKEN`", Error::Kind::unauthenticated);
  }
  auto user = store::user_with_token(database, hash_of(token));
  if (!user) throw Error("the token is not valid on this server", Error::Kind::unauthenticated);
  return *std::move(user);
}

}  // namespace gavel
