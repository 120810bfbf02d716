#include "judge/service/session_service.hpp"

#include <algorithm>

#include "judge/base/hash.hpp"
#include "judge/base/log.hpp"
#include "judge/base/password.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/service/accounts.hpp"
#include "judge/store/courses.hpp"

namespace gavel {
namespace {

std::string key_for(const std::string& name) {
  return lowered(excerpt(trimmed(name), 80)) + "\n";
}

[[noreturn]] void refuse_password() {
  throw Error("the name or the password is wrong", Error::Kind::unauthenticated);
}

std::string hash_chosen(const std::string& password, const std::string& name) {
  const auto characters =
      std::ranges::count_if(password, [](char c) { return (c & 0xC0) != 0x80; });
  if (characters < 8 || characters > 200) throw Error("a password has 8 to 200 characters");
  if (lowered(password) == lowered(name)) throw Error("the password must differ from your name");
  return hash_password(password);
}

}  // namespace

Caller SessionService::identify(const std::string& token, store::TokenKind kind) const {
  const bool session = kind == store::TokenKind::session;
  if (token.empty() && !session) {
    throw Error("send a token as `Authorization: Bearer TOKEN`", Error::Kind::unauthenticated);
  }
  const std::string hash = hash_of(token);
  const auto account = store::user_with_token(database_, hash, kind);
  if (!account) {
    throw Error(session ? "your session has ended; sign in again in another tab, and then retry"
                        : "the token is not valid on this server",
                Error::Kind::unauthenticated);
  }
  return {{*account}, store::roles_of(database_, account->id), session ? hash : ""};
}

store::Account SessionService::verify(const Credentials& credentials) {
  const std::string key = key_for(credentials.name);
  if (!guesses_from_one_place_.take(key + credentials.address + "\n") ||
      !guesses_from_anywhere_.take(key)) {
    throw Error("too many wrong passwords for this name; wait five minutes, or ask an admin",
                Error::Kind::too_often);
  }
  const auto account = store::user_named(database_, std::string(trimmed(credentials.name)));
  if (!password_matches(account ? account->password_hash : "", credentials.password)) {
    log_warning("wrong_password", {{"user", trimmed(key)}, {"address", credentials.address}});
    refuse_password();
  }
  guesses_from_one_place_.forgive(key + credentials.address + "\n");
  guesses_from_anywhere_.forgive(key);
  if (account->disabled) throw Error("this account is disabled", Error::Kind::forbidden);
  return *account;
}

std::string SessionService::start_session(const store::Account& verified) const {
  Transaction transaction(database_);
  // It may have changed while the password was being hashed.
  store::Account account = find_account(database_, verified.name);
  if (account.password_hash != verified.password_hash) refuse_password();
  account.signed_in = now();
  store::update_user(database_, account);
  std::string token = random_token();
  store::add_token(database_, account.id, hash_of(token), "",
                   std::chrono::ceil<std::chrono::milliseconds>(now() + config_.session_length));
  transaction.commit();
  return token;
}

std::string SessionService::sign_in(const Credentials& credentials) {
  return start_session(verify(credentials));
}

std::string SessionService::sign_up(const Credentials& credentials, const std::string& full_name) {
  if (!takes_sign_ups()) {
    throw Error("accounts on this server are made by its staff", Error::Kind::forbidden);
  }
  if (!sign_ups_.take(credentials.address)) {
    throw Error("too many new accounts from this address; try later", Error::Kind::too_often);
  }
  const std::string name(trimmed(credentials.name));
  const store::Account account{{0, name, Role::student, full_name},
                               hash_chosen(credentials.password, name)};
  enter_account(database_, account);
  return start_session(account);
}

void SessionService::sign_out(const Caller& user) const {
  store::remove_session(database_, user.session);
}

void SessionService::change_password(const Caller& user, const Credentials& old,
                                     const std::string& password) {
  const store::Account before = user.first_password && !user.session.empty()
                                    ? find_account(database_, user.name)
                                    : verify(old);
  const std::string hash = hash_chosen(password, user.name);
  if (before.first_password && password_matches(before.password_hash, password)) {
    throw Error("choose a password other than the one that you were given");
  }
  Transaction transaction(database_);
  store::Account account = find_account(database_, user.name);
  if (account.password_hash != before.password_hash) refuse_password();
  account.password_hash = hash;
  account.first_password = false;
  store::update_user(database_, account);
  store::remove_tokens(database_, user.id, store::TokenKind::session, user.session);
  transaction.commit();
}

json::object SessionService::reset(const Caller& admin, const std::string& name) {
  guesses_from_one_place_.forgive(key_for(name));
  guesses_from_anywhere_.forgive(key_for(name));
  return reset_password(database_, admin.id, name);
}

}  // namespace gavel
