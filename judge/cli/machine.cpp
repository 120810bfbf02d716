#include "judge/cli/machine.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "judge/base/calendar.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/tidy.hpp"
#include "judge/cli/places.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel::cli {
namespace {

std::string fix_for_sandbox(const fs::path& program) {
  const auto setting = [](const char* name) {
    return try_read_at(AT_FDCWD, std::string("/proc/sys/") + name).value_or("");
  };
  if (access(program.c_str(), X_OK) != 0) return "gavel-sandbox must be installed beside gavel";
  if (setting("user/max_user_namespaces") == "0\n") {
    return "run `sudo sysctl user.max_user_namespaces=10000`";
  }
  if (setting("kernel/unprivileged_userns_clone") == "0\n") {
    return "run `sudo sysctl kernel.unprivileged_userns_clone=1`";
  }
  if (setting("kernel/apparmor_restrict_unprivileged_userns") == "1\n") {
    const fs::path installed = bundled_problems().parent_path() / "allow-namespaces";
    return fmt::format("AppArmor restricts user namespaces; run `{} {}`",
                       fs::exists(installed) ? installed.native() : "scripts/allow-namespaces",
                       program.native());
  }
  return "Gavel needs Linux 5.14 or later and the right to create namespaces, which a container "
         "has only with --privileged";
}

// The cache of commands without a server, where every file can be made again.
void tidy_daily(const FileStore& store, Bytes cap) {
  const std::string key = hash_of("last tidied");
  const std::string today = iso_time(floor<std::chrono::days>(now()));
  if (store.recall(key) == today) return;
  trim_caches(store, cap);
  collect_blobs(store, {});
  store.remember(key, today);
}

}  // namespace

Machine::Machine(const Config& config, const FileStore& store, std::vector<std::string> hidden,
                 int workers)
    : cgroups_(config.cgroups),
      site_{config, store, own_program().parent_path() / "gavel-sandbox", cgroups_.parents(),
            std::move(hidden)} {
  cgroups_.restart_if_delegation_helps();
  // In a checkout, the problems are a link to testdata/, and reference/ lies beside that.
  const fs::path problems = fs::weakly_canonical(bundled_problems());
  site_.hidden.insert(site_.hidden.end(), {problems, problems.parent_path() / "reference"});
  if (!config.nats.password_file.empty()) site_.hidden.push_back(config.nats.password_file);
  if (store.root().parent_path() == cache_folder()) tidy_daily(store, config.caches);
  try {
    pool_.emplace(site_, workers);
  } catch (const sandbox::Fault& fault) {
    if (std::string_view(fault.what()).find("\nfix: ") != std::string::npos)
      throw Error(fault.what());
    throw Error(fmt::format("{}\nfix: {}", fault.what(), fix_for_sandbox(site_.sandbox_program)));
  }
}

int local_workers(const Config& config) {
  return std::max(1, config.workers.value_or(Processors().cores));
}

}  // namespace gavel::cli
