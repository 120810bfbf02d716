#pragma once

#include "judge/grading/config.hpp"
#include "judge/service/access.hpp"
#include "judge/service/throttle.hpp"
#include "judge/service/views.hpp"

namespace gavel {

struct Credentials {
  std::string name;
  std::string password;
  std::string address;  // where they came from
};

// Who a caller is. Any thread may call it; a refusal is an Error.
class SessionService {
 public:
  SessionService(Database& database, const Config& config) : database_(database), config_(config) {}

  Caller identify(const std::string& token, store::TokenKind kind) const;

  // These two give a session's token.
  std::string sign_in(const Credentials& credentials);
  std::string sign_up(const Credentials& credentials, const std::string& full_name);
  bool takes_sign_ups() const { return config_.registration; }
  void sign_out(const Caller& user) const;

  // Ends the user's other sessions. A first password need not be given again.
  void change_password(const Caller& user, const Credentials& old, const std::string& password);
  // An admin's reset, which also lifts the limit on wrong passwords.
  json::object reset(const Caller& admin, const std::string& name);

 private:
  store::Account verify(const Credentials& credentials);
  std::string start_session(const store::Account& verified) const;

  Database& database_;
  const Config& config_;
  // By account, so that a lab behind one address does not trip them.
  Throttle guesses_from_one_place_{10, std::chrono::minutes(5)};
  Throttle guesses_from_anywhere_{50, std::chrono::minutes(5)};
  Throttle sign_ups_{1000, std::chrono::hours(1)};
};

}  // namespace gavel
