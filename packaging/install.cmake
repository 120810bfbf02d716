# Run by `cmake --install`, which alone knows the prefix.
cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX NORMALIZE OUTPUT_VARIABLE prefix)
set(root "$ENV{DESTDIR}${prefix}")

foreach(unit gavel gavel-worker)
  configure_file("${CMAKE_CURRENT_LIST_DIR}/${unit}.service.in"
                 "${root}/lib/systemd/system/${unit}.service" NO_SOURCE_PERMISSIONS @ONLY)
endforeach()

# The problems link to reference/ and authoring/, which are not installed.
file(REMOVE_RECURSE "${root}/share/gavel/problems")
execute_process(COMMAND cp -RL "${CMAKE_CURRENT_LIST_DIR}/../testdata" "${root}/share/gavel/problems"
                COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND chmod -R a+rX,go-w "${root}/share/gavel/problems" COMMAND_ERROR_IS_FATAL ANY)
