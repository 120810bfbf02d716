#include "judge/service/accounts.hpp"

#include <fmt/core.h>

#include "judge/base/hash.hpp"
#include "judge/base/password.hpp"
#include "judge/model/error.hpp"
#include "judge/model/names.hpp"
#include "judge/model/text.hpp"
#include "judge/service/audit.hpp"
#include "judge/store/courses.hpp"

namespace gavel {
namespace {

constexpr std::size_t kMostTokens = 100;

json::object account_view(const store::Account& account) {
  json::object view{{"name", account.name}, {"role", name(account.role)}};
  add_text(view, "full_name", account.full_name);
  if (account.disabled) view["disabled"] = true;
  if (account.first_password) view["first_password"] = true;
  if (account.signed_in) view["signed_in_at"] = iso_time(*account.signed_in);
  return view;
}

std::string new_token(Database& database, std::int64_t user, const std::string& label) {
  std::string token = random_token();
  store::add_token(database, user, hash_of(token), label);
  return token;
}

}  // namespace

store::Account find_account(Database& database, const std::string& name) {
  auto account = store::user_named(database, name);
  if (!account) {
    throw Error(fmt::format("there is no user {}", excerpt(name, 80)), Error::Kind::not_found);
  }
  return *std::move(account);
}

std::int64_t enter_account(Database& database, store::Account account) {
  check_user_name(account.name);
  account.full_name = checked_line(account.full_name, "full_name");
  const auto id = store::add_user(database, account);
  if (!id) throw Error(fmt::format("the user {} exists", account.name), Error::Kind::conflict);
  return *id;
}

std::string hand_out_password(store::Account& account) {
  const FirstPassword password;
  account.password_hash = password.hash;
  account.first_password = true;
  return password.text;
}

std::string create_account(Database& database, const std::string& name, Role role) {
  Audited change(database, 0, "");
  std::string token = new_token(database, enter_account(database, {{0, name, role}}), "first");
  change.commit("account_added", {{"user", name}, {"role", gavel::name(role)}});
  return token;
}

std::string renew_token(Database& database, const std::string& name) {
  Audited change(database, 0, "");
  const store::Account account = find_account(database, name);
  store::remove_tokens(database, account.id, store::TokenKind::api);
  std::string token = new_token(database, account.id, "renewed");
  change.commit("tokens_replaced", {{"user", account.name}});
  return token;
}

json::object create_with_password(Database& database, std::int64_t by, store::Account account) {
  const std::string password = hand_out_password(account);
  account.created_by = by;
  Audited change(database, by, "");
  enter_account(database, account);
  change.commit("account_added", {{"user", account.name}, {"role", name(account.role)}});
  return {{"name", account.name}, {"password", password}};
}

json::object reset_password(Database& database, std::int64_t by, const std::string& name) {
  Audited change(database, by, "");
  store::Account account = find_account(database, name);
  const std::string password = hand_out_password(account);
  store::update_user(database, account);
  store::remove_tokens(database, account.id, store::TokenKind::session);
  change.commit("password_reset", {{"user", account.name}});
  return {{"name", account.name}, {"password", password}};
}

json::object change_account(Database& database, std::int64_t by, const std::string& name,
                            const AccountChange& wanted) {
  Audited change(database, by, "");
  store::Account account = find_account(database, name);
  account.full_name = checked_line(wanted.full_name.value_or(account.full_name), "full_name");
  account.role = wanted.role.value_or(account.role);
  account.disabled = wanted.disabled.value_or(account.disabled);
  if (account.id == by && (account.disabled || account.role != Role::admin)) {
    throw Error("you cannot lock yourself out; ask another admin", Error::Kind::conflict);
  }
  store::update_user(database, account);
  if (account.disabled) store::remove_tokens(database, account.id, store::TokenKind::session);
  change.commit("account_changed", account_view(account));
  return account_view(account);
}

json::object list_accounts(Database& database, const std::string& search, store::Slice slice) {
  auto accounts = store::list_users(database, search, with_one_more(slice));
  return {{"more", cut_to(slice, accounts)}, {"users", list_view(accounts, account_view)}};
}

json::object show_account(Database& database, const std::string& name) {
  const store::Account account = find_account(database, name);
  json::object view = account_view(account);
  view["courses"] = list_view(store::roles_of(database, account.id), [](const auto& in) {
    return json::object{{"id", in.first}, {"role", gavel::name(in.second)}};
  });
  view["tokens"] = list_view(store::list_tokens(database, account.id), [](const auto& token) {
    return json::object{
        {"id", token.id}, {"label", token.label}, {"created_at", iso_time(token.created)}};
  });
  return view;
}

json::object add_token(Database& database, std::int64_t by, const std::string& name,
                       const std::string& label) {
  Audited change(database, by, "");
  const store::Account account = find_account(database, name);
  if (store::list_tokens(database, account.id).size() >= kMostTokens) {
    throw Error(fmt::format("an account may have {} tokens; revoke one first", kMostTokens));
  }
  const std::string token = new_token(database, account.id, checked_line(label, "label"));
  change.commit("token_added", {{"user", account.name}, {"label", label}});
  return {{"name", account.name}, {"token", token}};
}

void revoke_token(Database& database, std::int64_t by, const std::string& name, std::int64_t id) {
  Audited change(database, by, "");
  const store::Account account = find_account(database, name);
  if (!store::remove_token(database, account.id, id)) {
    throw Error("there is no such token", Error::Kind::not_found);
  }
  change.commit("token_revoked", {{"user", account.name}, {"token", id}});
}

}  // namespace gavel
