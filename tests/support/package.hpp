#pragma once

#include <map>
#include <string>

#include "judge/base/files.hpp"

namespace gavel::testing {

using Files = std::map<std::string, std::string>;

inline constexpr const char* kVersionLine = "problem_format_version: 2025-09\n";

void write_files(const fs::path& folder, const Files& files);

// A problem that asks for the sum of two numbers, with `changes` added or put in place.
// A file whose content is kRemoved is left out.
inline constexpr const char* kRemoved = "(removed)";
Files sum_problem(const Files& changes = {});
// The changes that opt it in to explanations, with this solver in C. An input of size n is n
// and n % 3.
Files explained_sum(const std::string& solver = "");
inline constexpr const char* kSumInC =
    "#include <stdio.h>\n"
    "int main(void) { long a, b; if (scanf(\"%ld %ld\", &a, &b) == 2) printf(\"%ld\\n\", a + b); "
    "}\n";
inline constexpr const char* kSumInPython = "print(sum(map(int, input().split())))\n";

}  // namespace gavel::testing
