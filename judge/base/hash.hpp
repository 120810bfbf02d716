#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gavel {

// BLAKE2b-256 in hexadecimal, as `b2sum -l 256` prints it.
std::string hash_of(std::string_view content);
// Differs whenever the parts do, also in where one ends and the next begins.
std::string key_of(const std::vector<std::string>& parts);
std::string sha512_of(std::string_view content);
// 192 random bits in hexadecimal.
std::string random_token();

}  // namespace gavel
