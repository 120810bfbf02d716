// Right solutions to A+B. Each `number` gives other code, so that no cache can know it.
#pragma once

#include <string>
#include <vector>

namespace gavel::testing {

struct Solution {
  std::string file;
  std::string text;
};

// `headers` are separated by spaces.
Solution typical_cpp(const std::string& headers, int number);
Solution typical_python(int number);
Solution typical_java(int number);

// 70% C++, 20% Python and 10% Java, the same on every call.
std::vector<Solution> solutions_of_a_class(int count);

}  // namespace gavel::testing
