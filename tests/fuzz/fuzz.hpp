#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "judge/model/error.hpp"

namespace gavel::testing {

// Each target defines it. An Error is a clear refusal; any other exception is a finding.
void fuzz(std::string_view input);

// Takes what comes before the next `mark`.
inline std::string_view take_until(std::string_view& input, std::string_view mark) {
  const std::string_view part = input.substr(0, input.find(mark));
  input.remove_prefix(std::min(input.size(), part.size() + mark.size()));
  return part;
}

inline void insist(bool property) {
  if (!property) std::abort();
}

}  // namespace gavel::testing

// NOLINTNEXTLINE(misc-definitions-in-headers): one source of each program includes it
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    gavel::testing::fuzz({reinterpret_cast<const char*>(data), size});
  } catch (const gavel::Error& error) {
    gavel::testing::insist(*error.what() != '\0');
  }
  return 0;
}
