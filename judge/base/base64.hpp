#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gavel {

std::string to_base64(std::string_view raw);
std::optional<std::string> from_base64(std::string_view text);

}  // namespace gavel
