#include "judge/base/embedded.hpp"

#include <stdexcept>
#include <string>

namespace gavel {

std::string_view embedded_file(std::string_view path) {
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.path == path) return file.text;
  }
  throw std::logic_error(std::string(path) + " is not embedded");
}

}  // namespace gavel
