#pragma once

#include <gtest/gtest.h>

#include "judge/grading/pool.hpp"
#include "tests/support/site.hpp"

namespace gavel::testing {

// Runs each test with this machine's cgroups, and without.
class EachBackend : public ::testing::TestWithParam<Limits> {
 protected:
  void SetUp() override {
    if (GetParam() == Limits::from_cgroup && !shared().cgroups.obstacle().empty()) {
      GTEST_SKIP() << "NOT TESTED WITH A CGROUP: " << shared().cgroups.obstacle();
    }
  }

  Site site_ = make_site(GetParam());
  Worker worker_{site_, Processors().ids[0]};
};

#define GAVEL_ON_EACH_BACKEND(Suite)                                       \
  INSTANTIATE_TEST_SUITE_P(                                                \
      , Suite, ::testing::Values(Limits::from_cgroup, Limits::by_polling), \
      [](auto each) { return each.param == Limits::from_cgroup ? "cgroup" : "polling"; })

}  // namespace gavel::testing
