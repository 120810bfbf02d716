#include <gtest/gtest.h>

#include <clocale>
#include <cstdio>
#include <cstdlib>

#include "judge/base/log.hpp"
#include "tests/support/site.hpp"

int main(int argc, char** argv) {
  const gavel::sandbox::Cgroups& cgroups = gavel::testing::shared().cgroups;
  cgroups.restart_if_delegation_helps();
  std::printf("Limits from %s\n", std::string(name(cgroups.parents().backend)).c_str());
  std::setlocale(LC_CTYPE, "C.UTF-8");
  setenv("RC_PARAMS", "seed=1 max_success=500", 0);
  gavel::start_logging(gavel::LogLevel::warning);
  ::testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
