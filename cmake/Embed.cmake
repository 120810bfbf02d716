# Writes a C++ file that defines embedded_files() for the given text files of the repository.
# CMake runs again when one of them changes.
function(gavel_embed output)
  set(rows "")
  foreach(path IN LISTS ARGN)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${path})
    file(READ ${PROJECT_SOURCE_DIR}/${path} text)
    string(APPEND rows "    {\"${path}\", R\"embedded(${text})embedded\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
#include "judge/base/embedded.hpp"

std::span<const gavel::EmbeddedFile> gavel::embedded_files() {
  static const EmbeddedFile kFiles[] = {
@rows@  };
  return kFiles;
}
]])
endfunction()
