#include "tests/support/site.hpp"

#include "tests/support/process.hpp"

namespace gavel::testing {

const Shared& shared() {
  static const Shared instance;
  return instance;
}

Site make_site(Limits limits) {
  return {shared().config, shared().store, built("gavel-sandbox"),
          limits == Limits::from_cgroup ? shared().cgroups.parents() : sandbox::CgroupParents()};
}

}  // namespace gavel::testing
