# `cmake --install`, to any prefix, and the Debian package.

set(manual ${CMAKE_CURRENT_BINARY_DIR}/gavel.1)
add_custom_command(OUTPUT ${manual} COMMAND gavel --manual >${manual} DEPENDS gavel)
add_custom_target(manual ALL DEPENDS ${manual})

# gavel looks for the sandbox beside itself, and for the problems in ../share/gavel.
install(TARGETS gavel gavel-sandbox DESTINATION bin)
install(FILES nats-server.conf DESTINATION share/gavel)
install(PROGRAMS ../scripts/allow-namespaces DESTINATION share/gavel)
install(FILES ${manual} DESTINATION share/man/man1)
install(FILES completion.bash DESTINATION share/bash-completion/completions RENAME gavel)
install(DIRECTORY ../docs ../config DESTINATION share/doc/gavel)
install(FILES ../README.md DESTINATION share/doc/gavel)
install(FILES ../LICENSE DESTINATION share/doc/gavel RENAME copyright)
install(SCRIPT install.cmake)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME gavel)
set(CPACK_PACKAGE_CONTACT "The Gavel project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "online judge for courses")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ
    GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
# So that the units name /usr, and not the folder that the package is put together in.
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Compiles students' programs, runs them in a sandbox, and keeps verdicts and grades.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS g++ python3 default-jdk-headless pandoc passwd tzdata
       ca-certificates fonts-katex libjs-bootstrap5 libjs-chart.js libjs-codemirror libjs-katex)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS nats-server)
file(GLOB CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA debian/*)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
