#include "judge/model/names.hpp"

#include <fmt/core.h>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel {
namespace {

constexpr std::size_t kLongestId = 64;

}  // namespace

std::string id_from(const std::string& name) {
  std::string id;
  for (const char letter : printable(name)) {
    const bool allowed = std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
                         (letter & 0x80) != 0 || letter == '_';
    if (allowed || !id.empty()) id += allowed ? letter : '-';
  }
  return id.empty() ? "problem" : replaced(excerpt(id, kLongestId), "...", "");
}

void check_id(const std::string& id) {
  if (id_from(id) != id) {
    throw Error(fmt::format("`{}` cannot be an id; choose up to {} letters, digits, - or _",
                            excerpt(id, 80), kLongestId));
  }
}

bool is_user_name(const std::string& name) {
  // Dots alone would mean something else in an address.
  return name.find_first_not_of('.') != std::string::npos && name.size() <= kLongestUserName &&
         printable(name) == name && name.find_first_of(" \t\n") == std::string::npos;
}

void check_user_name(const std::string& name) {
  if (!is_user_name(name)) throw Error("a user's name is 1 to 64 bytes of UTF-8, without spaces");
}

}  // namespace gavel
