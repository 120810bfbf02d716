#pragma once

#include <string>

namespace gavel {

// Argon2id, which takes some tens of milliseconds.
std::string hash_password(const std::string& password);
// An empty hash matches nothing, but takes as long.
bool password_matches(const std::string& hash, const std::string& password);

// One to hand out on paper. It has 59 random bits, so a cheap hash protects it, and a roster of
// thousands does not take minutes.
struct FirstPassword {
  FirstPassword();

  std::string text;
  std::string hash;
};

}  // namespace gavel
