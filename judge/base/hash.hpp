#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace gavel {

// BLAKE2b-256 in hexadecimal, as `b2sum -l 256` prints it.
std::string hash_of(std::string_view content);
// The same, piece by piece.
class Hasher {
 public:
  Hasher();
  void add(std::string_view piece);
  std::string finish();

 private:
  struct State;
  std::shared_ptr<State> state_;
};
// Differs whenever the parts do, also in where one ends and the next begins.
std::string key_of(const std::vector<std::string>& parts);
bool is_hash(std::string_view text);
std::string sha512_of(std::string_view content);
// 192 random bits in hexadecimal.
std::string random_token();

}  // namespace gavel
