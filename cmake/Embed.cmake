# Writes a C++ file that defines embedded_file() for the given files of the repository.
# CMake runs again when one of them changes.
function(gavel_embed output)
  set(cases "")
  foreach(path IN LISTS ARGN)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${path})
    file(READ ${PROJECT_SOURCE_DIR}/${path} text)
    string(APPEND cases "  if (path == \"${path}\") return R\"embedded(${text})embedded\";\n")
  endforeach()
  file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
#include <stdexcept>
#include <string>
#include <string_view>

namespace gavel {
std::string_view embedded_file(std::string_view path) {
@cases@  throw std::logic_error(std::string(path) + " is not embedded");
}
}
]])
endfunction()
