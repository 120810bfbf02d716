#include "judge/base/hash.hpp"

#include <sodium.h>

#include <array>
#include <stdexcept>

namespace gavel {
namespace {

// Cheap after the first call, which picks the code for this processor.
void start_sodium() {
  if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
}

template <std::size_t Size>
std::string hexadecimal(const std::array<unsigned char, Size>& raw) {
  std::array<char, 2 * Size + 1> digits{};
  return sodium_bin2hex(digits.data(), digits.size(), raw.data(), raw.size());
}

}  // namespace

struct Hasher::State {
  crypto_generichash_state blake;
  std::array<unsigned char, 32> hash;
};

Hasher::Hasher() : state_(std::make_shared<State>()) {
  start_sodium();
  crypto_generichash_init(&state_->blake, nullptr, 0, state_->hash.size());
}

void Hasher::add(std::string_view piece) {
  crypto_generichash_update(&state_->blake, reinterpret_cast<const unsigned char*>(piece.data()),
                            piece.size());
}

std::string Hasher::finish() {
  crypto_generichash_final(&state_->blake, state_->hash.data(), state_->hash.size());
  return hexadecimal(state_->hash);
}

std::string hash_of(std::string_view content) {
  Hasher hasher;
  hasher.add(content);
  return hasher.finish();
}

std::string key_of(const std::vector<std::string>& parts) {
  std::string all;
  for (const std::string& part : parts) all += std::to_string(part.size()) + ":" + part;
  return hash_of(all);
}

bool is_hash(std::string_view text) {
  return text.size() == 64 && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

std::string sha512_of(std::string_view content) {
  std::array<unsigned char, crypto_hash_sha512_BYTES> hash{};
  crypto_hash_sha512(hash.data(), reinterpret_cast<const unsigned char*>(content.data()),
                     content.size());
  return hexadecimal(hash);
}

std::string random_token() {
  start_sodium();
  std::array<unsigned char, 24> raw{};
  randombytes_buf(raw.data(), raw.size());
  return hexadecimal(raw);
}

}  // namespace gavel
