add_executable(gavel-bench burst.cpp classroom.cpp comparing.cpp doors.cpp main.cpp one_run.cpp restart.cpp
                           scale.cpp script.cpp solutions.cpp steadiness.cpp table.cpp verdicts.cpp waits.cpp)
set_source_files_properties(doors.cpp PROPERTIES
  COMPILE_DEFINITIONS GAVEL_BROWSER="${CMAKE_CURRENT_SOURCE_DIR}/browser.mjs")
add_executable(gavel-bench-pages pages.cpp term.cpp)
add_executable(gavel-differential differential.cpp)
foreach(name gavel-bench gavel-bench-pages gavel-differential)
  target_link_libraries(${name} PRIVATE gavel_test_support)
endforeach()
