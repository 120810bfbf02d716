#include "judge/store/users.hpp"

#include "judge/store/session.hpp"

namespace gavel::store {
namespace {

std::string accounts_where(const std::string& condition) {
  return "SELECT id, name, role, full_name, first_password, disabled, password_hash, created_by, "
         "signed_in_at FROM users WHERE " +
         condition;
}

Account read_account(Row row) {
  return {{row.number(), row.text(), parse_role(row.text()), row.text(), row.flag(), row.flag()},
          row.text(),
          row.number(),
          row.maybe_time()};
}

}  // namespace

std::optional<std::int64_t> add_user(Database& database, const Account& account) {
  Session session(database, kWrite);
  if (session.run("INSERT INTO users (name, full_name, role, password_hash, first_password, "
                  "created_by, created_at) VALUES (?, ?, ?, ?, ?, nullif(?, 0), ?) "
                  "ON CONFLICT DO NOTHING",
                  account.name, account.full_name, name(account.role), account.password_hash,
                  account.first_password, account.created_by, now()) == 0) {
    return std::nullopt;
  }
  const std::int64_t id = session.last_id();
  session.commit();
  return id;
}

void update_user(Database& database, const Account& account) {
  write(database,
        "UPDATE users SET full_name = ?, role = ?, password_hash = ?, first_password = ?, "
        "disabled = ?, signed_in_at = ? WHERE id = ?",
        account.full_name, name(account.role), account.password_hash, account.first_password,
        account.disabled, account.signed_in, account.id);
}

std::optional<Account> user_named(Database& database, const std::string& name) {
  return Session(database).first(read_account, accounts_where("name = ?"), name);
}

std::vector<Account> list_users(Database& database, const std::string& search, Slice slice) {
  return Session(database).all(read_account,
                               accounts_where("instr(lower(name || ' ' || full_name), lower(?)) "
                                              "ORDER BY name LIMIT ? OFFSET ?"),
                               search, slice.limit, slice.offset);
}

bool has_admin(Database& database) {
  return Session(database).number(accounts_where("role = 'admin'")).has_value();
}

void add_token(Database& database, std::int64_t user, const std::string& hash,
               const std::string& label, std::optional<Timestamp> expires) {
  Session session(database, kWrite);
  session.run("DELETE FROM tokens WHERE user_id = ? AND expires_at < ?", user, now());
  session.run(
      "INSERT INTO tokens (hash, user_id, label, created_at, expires_at) VALUES (?, ?, ?, ?, ?)",
      hash, user, label, now(), expires);
  session.commit();
}

std::optional<Account> user_with_token(Database& database, const std::string& hash,
                                       TokenKind kind) {
  return Session(database).first(
      read_account,
      accounts_where("NOT disabled AND id = (SELECT user_id FROM tokens "
                     "WHERE hash = ? AND iif(?, expires_at > ?, expires_at IS NULL))"),
      hash, kind == TokenKind::session, now());
}

std::vector<Token> list_tokens(Database& database, std::int64_t user) {
  return Session(database).all(
      [](Row row) { return Token{row.number(), row.text(), row.time()}; },
      "SELECT id, label, created_at FROM tokens WHERE user_id = ? AND expires_at IS NULL", user);
}

bool remove_token(Database& database, std::int64_t user, std::int64_t id) {
  return write(database, "DELETE FROM tokens WHERE user_id = ? AND id = ?", user, id) > 0;
}

void remove_session(Database& database, const std::string& hash) {
  write(database, "DELETE FROM tokens WHERE hash = ?", hash);
}

void remove_tokens(Database& database, std::int64_t user, TokenKind kind,
                   const std::string& except_hash) {
  write(database,
        "DELETE FROM tokens WHERE user_id = ? AND (expires_at IS NOT NULL) = ? AND hash != ?", user,
        kind == TokenKind::session, except_hash);
}

}  // namespace gavel::store
