# Each folder is a library of all its sources, and may use only those before it.
function(gavel_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(gavel_${name} STATIC ${sources})
  target_link_libraries(gavel_${name} PUBLIC ${ARGN})
endfunction()

gavel_library(model fmt::fmt Boost::headers)
gavel_library(base gavel_model gavel_sandbox_common Boost::json spdlog::spdlog PkgConfig::sodium
              PkgConfig::yaml ${CCTZ_LIBRARY})
gavel_library(compare gavel_model)
gavel_library(grading gavel_base gavel_compare gavel_sandbox_client Threads::Threads)
gavel_library(problem gavel_grading PkgConfig::archive PkgConfig::md4c PkgConfig::pugixml)
gavel_library(explain gavel_problem)
gavel_library(sheets gavel_base ${CSV_LIBRARY} PkgConfig::archive PkgConfig::freexl
              PkgConfig::pugixml PkgConfig::xlsxwriter)
gavel_library(markup gavel_grading Boost::url PkgConfig::gumbo PkgConfig::md4c_html PkgConfig::md4c)
gavel_library(store gavel_base SQLiteCpp)
gavel_library(queue gavel_explain gavel_store PkgConfig::nats)
gavel_library(service gavel_markup gavel_problem gavel_queue gavel_sheets)
gavel_library(web gavel_service Boost::url OpenSSL::SSL)
# dtl has a member that does not compile, and that nothing uses.
set_source_files_properties(service/difference.cpp PROPERTIES
  COMPILE_OPTIONS $<$<CXX_COMPILER_ID:Clang>:-fdelayed-template-parsing>)

file(GLOB_RECURSE defaults CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ../config/* ../db/*.sql
     web/pages/* web/static/* web/words/* web/openapi.yaml)
list(FILTER defaults EXCLUDE REGEX __pycache__)
gavel_embed(embedded.cpp ${defaults})
target_sources(gavel_base PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(gavel ${cli_sources})
target_link_libraries(gavel PRIVATE gavel_web CLI11::CLI11)
target_compile_definitions(gavel PRIVATE GAVEL_VERSION="${PROJECT_VERSION}")
add_dependencies(gavel gavel-sandbox)

# gavel looks for the bundled problems in ../share/gavel/problems.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/gavel)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/testdata ${PROJECT_BINARY_DIR}/share/gavel/problems SYMBOLIC)
