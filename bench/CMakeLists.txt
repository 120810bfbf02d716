add_executable(gavel-bench verdicts.cpp)
target_link_libraries(gavel-bench PRIVATE gavel_test_support)
