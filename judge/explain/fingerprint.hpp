// Hashes of short runs of tokens, which names, layout and comments do not change.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gavel {

struct Fingerprint {
  std::uint64_t hash = 0;
  int position = 0;  // among the tokens that count
  int first_line = 0;
  int last_line = 0;
};

// The tokens in a run.
inline constexpr int kRunLength = 7;

// One name for C and C++, and one for the Pythons. Only a family's own fingerprints can match.
std::string family_of(const std::string& language);

// A sample of the runs, by winnowing: sources that share ten tokens in a row share a fingerprint.
// Imports and definitions that nothing uses are left out.
std::vector<Fingerprint> fingerprints_of(std::string_view source, const std::string& language);

// Every run, used or not: all the hashes that this code could give as a part of another.
std::vector<std::uint64_t> all_hashes_of(std::string_view source, const std::string& language);

}  // namespace gavel
