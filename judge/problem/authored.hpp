// A problem that is written in a form, and the package that it stands for.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/base/files.hpp"
#include "judge/grading/languages.hpp"

namespace gavel {

// Written and generated ones together.
inline constexpr std::size_t kMostAuthoredTests = 1000;

struct AuthoredProgram {
  std::string language;  // a Gavel language id
  std::string source;    // empty for none
};

struct AuthoredTest {
  std::string input;
  std::string answer;  // a blank one is written by the solution
  bool sample = false;
};

struct Authored {
  // By natural language; blank ones are left out. Statements are Markdown.
  std::map<std::string, std::string> titles;
  std::map<std::string, std::string> statements;
  std::vector<std::string> keywords;
  Duration time{};
  Bytes memory;
  std::optional<double> tolerance;  // for floats, absolute or relative
  std::vector<AuthoredTest> tests;
  AuthoredProgram solution;
  AuthoredProgram generator;
  std::string calls;  // one test a line: the generator's arguments, which may hold {seed}
  // For explanations: arguments with {size} and {seed}, and the largest size. Blank for none.
  std::string sized_call;
  std::int64_t smallest_size = 1;
  std::int64_t largest_size = 0;
};

// Writes an ICPC 2025-09 package into a new or empty folder. A test is named after its place in the
// form, as in sample/1, secret/2 and, for a line of the calls, secret/generated-1.
// Throws an Error in the form's words, and has then written nothing.
void write_package(const Authored& form, const Languages& languages, const fs::path& folder);

}  // namespace gavel
