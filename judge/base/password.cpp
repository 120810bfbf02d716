#include "judge/base/password.hpp"

#include <sodium.h>

#include <array>
#include <new>

#include "sandbox/common/units.hpp"

namespace gavel {
namespace {

std::string argon2id(const std::string& password, unsigned passes, Bytes memory) {
  std::array<char, crypto_pwhash_argon2id_STRBYTES> hash{};
  if (sodium_init() < 0 || crypto_pwhash_argon2id_str(hash.data(), password.data(), password.size(),
                                                      passes, memory.size()) != 0) {
    throw std::bad_alloc();
  }
  return hash.data();
}

}  // namespace

std::string hash_password(const std::string& password) {
  return argon2id(password, 2, MiB(19));
}

bool password_matches(const std::string& hash, const std::string& password) {
  if (hash.empty()) return hash_password(password).empty();
  return sodium_init() >= 0 &&
         crypto_pwhash_argon2id_str_verify(hash.c_str(), password.data(), password.size()) == 0;
}

FirstPassword::FirstPassword() {
  // None of these is easily taken for another.
  constexpr std::string_view kLetters = "abcdefghjkmnpqrstuvwxyz23456789";
  if (sodium_init() < 0) throw std::bad_alloc();
  for (int count = 0; count < 12; ++count) {
    if (count == 4 || count == 8) text += '-';
    text += kLetters[randombytes_uniform(kLetters.size())];
  }
  hash = argon2id(text, 1, KiB(256));
}

}  // namespace gavel
