#include "judge/store/users.hpp"

#include "judge/store/session.hpp"

namespace gavel::store {
namespace {

std::optional<User> find_user(Database& database, const std::string& condition,
                              const std::string& value) {
  Session session(database);
  auto rows = session.query("SELECT id, name, role FROM users WHERE " + condition, value);
  if (!rows.executeStep()) return std::nullopt;
  Row row(rows);
  return User{row.number(), row.text(), parse_role(row.text())};
}

void add_token(Session& session, std::int64_t user, const std::string& hash) {
  session.run("INSERT INTO tokens (hash, user_id, created_at) VALUES (?, ?, ?)", hash, user, now());
}

}  // namespace

bool add_user(Database& database, const std::string& name, Role role,
              const std::string& token_hash) {
  Session session(database);
  session.begin();
  if (session.run("INSERT INTO users (name, role, created_at) VALUES (?, ?, ?) "
                  "ON CONFLICT DO NOTHING",
                  name, gavel::name(role), now()) == 0) {
    return false;
  }
  add_token(session, session.last_id(), token_hash);
  session.commit();
  return true;
}

void replace_token(Database& database, const User& user, const std::string& token_hash) {
  Session session(database);
  session.begin();
  session.run("DELETE FROM tokens WHERE user_id = ?", user.id);
  add_token(session, user.id, token_hash);
  session.commit();
}

std::optional<User> user_with_token(Database& database, const std::string& token_hash) {
  return find_user(database, "id = (SELECT user_id FROM tokens WHERE hash = ?)", token_hash);
}

std::optional<User> user_named(Database& database, const std::string& name) {
  return find_user(database, "name = ?", name);
}

bool has_admin(Database& database) {
  return find_user(database, "role = ?", "admin").has_value();
}

}  // namespace gavel::store
