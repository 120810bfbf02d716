#include "judge/problem/pattern.hpp"

#include <fnmatch.h>

#include "judge/model/text.hpp"

namespace gavel {

bool matches(const std::string& pattern, const std::string& path) {
  // {a,b} is @(a|b) to fnmatch.
  const std::string extended =
      replaced(replaced(replaced(replaced(pattern, " ", ""), "{", "@("), ",", "|"), "}", ")");
  if (pattern == path) return true;
  for (std::size_t end = path.find('/');; end = path.find('/', end + 1)) {
    if (fnmatch(extended.c_str(), path.substr(0, end).c_str(), FNM_PATHNAME | FNM_EXTMATCH) == 0) {
      return true;
    }
    if (end == std::string::npos) return false;
  }
}

}  // namespace gavel
