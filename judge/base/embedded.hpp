// Defaults, the schema and the pages, which the build puts into the program.
#pragma once

#include <span>
#include <string_view>

namespace gavel {

struct EmbeddedFile {
  std::string_view path;  // in the repository
  std::string_view text;
};

std::span<const EmbeddedFile> embedded_files();
std::string_view embedded_file(std::string_view path);

}  // namespace gavel
