add_library(gavel_sandbox_common STATIC common/channel.cpp common/posix.cpp)

add_executable(gavel-sandbox
  server/cgroup.cpp server/drain.cpp server/filter.cpp server/identity.cpp server/init.cpp
  server/main.cpp server/meter.cpp server/mounts.cpp server/processes.cpp server/program.cpp)
target_link_libraries(gavel-sandbox PRIVATE gavel_sandbox_common seccomp)
# Static, to stay small: a program's peak resident size starts from that of its parent.
set_target_properties(gavel-sandbox PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_options(gavel-sandbox PRIVATE -static-pie)

add_library(gavel_sandbox_client STATIC
  client/cgroups.cpp client/folder.cpp client/sandbox.cpp client/spawn.cpp)
target_link_libraries(gavel_sandbox_client PUBLIC gavel_sandbox_common PRIVATE Boost::filesystem)
if(Boost_VERSION VERSION_GREATER_EQUAL 1.86)
  find_package(Boost CONFIG REQUIRED COMPONENTS process)
  target_link_libraries(gavel_sandbox_client PRIVATE Boost::process)
endif()
