#pragma once

#include <stdexcept>
#include <string>

namespace gavel {

// Something that a user asked for cannot be done. The message is for that user.
struct Error : std::runtime_error {
  enum class Kind {
    invalid,
    unauthenticated,
    forbidden,
    not_found,
    conflict,
    too_large,
    too_often
  };

  explicit Error(const std::string& message, Kind why = Kind::invalid)
      : std::runtime_error(message), kind(why) {}

  Kind kind;
};

}  // namespace gavel
