find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)

add_library(gavel_test_support STATIC
  support/daemon.cpp support/nats_server.cpp support/package.cpp support/process.cpp support/site.cpp)
target_link_libraries(gavel_test_support PUBLIC gavel_web)
add_dependencies(gavel_test_support gavel)
configure_file(../packaging/nats-server.conf ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/nats-server.conf
               COPYONLY)

add_library(gavel_sanitizers OBJECT support/sanitizers.cpp)
target_compile_definitions(gavel_sanitizers PRIVATE GAVEL_FINDINGS="${PROJECT_BINARY_DIR}/finding")
target_compile_options(gavel_sanitizers PRIVATE -fno-sanitize=all)
if(GAVEL_SANITIZE)
  target_link_libraries(gavel PRIVATE gavel_sanitizers)
endif()

add_library(gavel_test_main OBJECT support/main.cpp)
target_link_libraries(gavel_test_main PUBLIC GTest::gmock GTest::gtest)

# Each folder is one program, NAME-tests.
foreach(name unit sandbox judging commands faults)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*_test.cpp)
  add_executable(${name}-tests ${sources})
  target_link_libraries(${name}-tests PRIVATE gavel_test_main gavel_test_support rapidcheck)
  # Tests compile in half the time without optimisation.
  target_compile_options(${name}-tests PRIVATE -O0)
  add_test(NAME ${name} COMMAND ${name}-tests --gtest_brief=1)
endforeach()
target_compile_definitions(faults-tests PRIVATE GAVEL_CMAKE="${CMAKE_COMMAND}")
add_dependencies(faults-tests manual)
add_subdirectory(fuzz)

add_executable(sandbox-probe sandbox/probe.cpp)
target_link_libraries(sandbox-probe PRIVATE Threads::Threads)
target_link_options(sandbox-probe PRIVATE -static -fno-sanitize=all)
target_compile_options(sandbox-probe PRIVATE -fno-sanitize=all)
add_dependencies(sandbox-tests sandbox-probe)

add_test(NAME sandbox-as-ordinary-user
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/sandbox/as-ordinary-user ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
set_tests_properties(sandbox-as-ordinary-user PROPERTIES SKIP_RETURN_CODE 77)

# Each file has its own daemon and browser, and two at once keep two cores busy.
file(GLOB stories CONFIGURE_DEPENDS browser/*.test.mjs)
add_test(NAME browser COMMAND node --test --test-concurrency=2 --test-reporter=spec ${stories})
set_tests_properties(browser PROPERTIES ENVIRONMENT GAVEL_PROGRAM=$<TARGET_FILE:gavel>)

file(GLOB problems CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/testdata/*)
add_test(NAME bundled-problems COMMAND gavel problem verify ${problems})
set_tests_properties(bundled-problems PROPERTIES
  ENVIRONMENT XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache)

# Two run at a time, the longest first. Those that measure a program's time closely run alone.
set_tests_properties(sandbox sandbox-as-ordinary-user bundled-problems PROPERTIES RUN_SERIAL ON)
set_tests_properties(commands judging PROPERTIES COST 100)
