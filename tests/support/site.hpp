#pragma once

#include "judge/grading/worker.hpp"
#include "sandbox/client/cgroups.hpp"

namespace gavel::testing {

// One for the whole test program, so that what is compiled once serves every test.
struct Shared {
  sandbox::Cgroups cgroups;
  TempFolder folder;
  Config config;
  FileStore store{folder.path() / "files"};
};

const Shared& shared();

enum class Limits { from_cgroup, by_polling };

Site make_site(Limits limits = Limits::from_cgroup);

}  // namespace gavel::testing
