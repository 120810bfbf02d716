#include "sandbox/client/cgroups.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <stdexcept>

#include "sandbox/client/spawn.hpp"
#include "sandbox/common/posix.hpp"

namespace gavel::sandbox {
namespace {

constexpr const char* kRoot = "/sys/fs/cgroup";

std::string read(const std::string& path) {
  return read_all(open_at(AT_FDCWD, path, O_RDONLY).get());
}

// Lines of /proc/self/cgroup read "ID:CONTROLLER,CONTROLLER:PATH"; v2's names no controller.
std::string membership(std::string_view lines, const std::string& controller) {
  while (!lines.empty()) {
    const std::string_view line = lines.substr(0, lines.find('\n'));
    lines.remove_prefix(std::min(line.size() + 1, lines.size()));
    const std::size_t first = line.find(':') + 1;
    const std::size_t second = line.find(':', first);
    const std::string controllers = "," + std::string(line.substr(first, second - first)) + ",";
    if (controllers.find("," + controller + ",") != std::string::npos) {
      return std::string(line.substr(second + 1));
    }
  }
  throw std::runtime_error("the kernel has no cgroup for " + controller);
}

bool lists_memory(const std::string& path) {
  return read(path).find("memory") != std::string::npos;
}

}  // namespace

std::string_view name(Backend backend) {
  switch (backend) {
    case Backend::cgroup_v1:
      return "cgroup v1";
    case Backend::cgroup_v2:
      return "cgroup v2";
    case Backend::none:
      break;
  }
  return "no cgroup";
}

Cgroups::Cgroups(bool wanted) {
  if (!wanted) {
    obstacle_ = "cgroups are turned off in the configuration";
    return;
  }
  try {
    const std::string memberships = read("/proc/self/cgroup");
    if (access((std::string(kRoot) + "/cgroup.controllers").c_str(), F_OK) == 0) {
      use_v2(kRoot + membership(memberships, ""));
    } else {
      use_v1(memberships);
    }
  } catch (const std::runtime_error& error) {
    obstacle_ = error.what();
    leave_leaf();
  }
}

Cgroups::~Cgroups() {
  leave_leaf();
}

void Cgroups::use_v1(std::string_view memberships) {
  const auto own = [&](const std::string& controller) {
    std::string path = kRoot + ("/" + controller) + membership(memberships, controller);
    check(access(path.c_str(), W_OK), path);
    return path;
  };
  parents_ = {Backend::cgroup_v1, own("memory"), own("cpuacct")};
}

void Cgroups::use_v2(const std::string& own) {
  own_v2_ = own;
  check(access(own.c_str(), W_OK), own);
  if (!lists_memory(own + "/cgroup.controllers")) {
    throw std::runtime_error(own + " has no memory controller");
  }
  if (!lists_memory(own + "/cgroup.subtree_control")) {
    // A cgroup may hold processes or pass controllers down, but not both.
    const std::string self = std::to_string(getpid());
    if (read(own + "/cgroup.procs") != self + "\n") {
      throw std::runtime_error(own + " holds other processes");
    }
    check(access((own + "/memory.peak").c_str(), R_OK), "memory.peak (Linux 5.19)");
    const std::string leaf = own + "/gavel-" + self;
    check(mkdir(leaf.c_str(), 0755), leaf);
    leaf_ = leaf;
    write_at(AT_FDCWD, leaf_ + "/cgroup.procs", "0");
    write_at(AT_FDCWD, own + "/cgroup.subtree_control", "+memory");
  }
  parents_ = {Backend::cgroup_v2, own, ""};
}

void Cgroups::leave_leaf() {
  if (leaf_.empty()) return;
  try {
    write_at(AT_FDCWD, own_v2_ + "/cgroup.subtree_control", "-memory");
    write_at(AT_FDCWD, own_v2_ + "/cgroup.procs", "0");
    rmdir(leaf_.c_str());
    leaf_.clear();
  } catch (const std::system_error& error) {
    obstacle_ = error.what();  // the leaf then goes with the cgroup above it
  }
}

std::vector<std::string> Cgroups::delegation_command() const {
  const std::string tool = "/usr/bin/systemd-run";
  // A service must stay in its own cgroup; its unit can ask for delegation.
  if (parents_.backend != Backend::none || own_v2_.empty() || own_v2_.ends_with(".service") ||
      access("/run/systemd/system", F_OK) != 0 || access(tool.c_str(), X_OK) != 0) {
    return {};
  }
  std::vector<std::string> command{"--scope", "--quiet", "--collect", "--property=Delegate=yes",
                                   "--property=OOMPolicy=continue"};
  // Scopes have an OOMPolicy from systemd 253, and by default stop when any program in them is
  // killed for memory. Earlier versions refuse the property.
  for (int attempt = 0; attempt < 2; ++attempt, command.pop_back()) {
    std::vector<std::string> trial = command;
    trial.insert(trial.end(), {geteuid() == 0 ? "--system" : "--user", "/bin/true"});
    if (wait_for(spawn(tool, trial, -1)) != 0) continue;
    trial.back() = "--";
    trial.insert(trial.begin(), tool);
    return trial;
  }
  return {};
}

void Cgroups::restart_if_delegation_helps() const {
  constexpr const char* kMark = "GAVEL_DELEGATED";
  if (std::getenv(kMark) != nullptr) return;
  std::vector<std::string> command = delegation_command();
  if (command.empty()) return;

  command.push_back(std::filesystem::read_symlink("/proc/self/exe"));
  const std::string line = read("/proc/self/cmdline");
  for (std::size_t at = line.find('\0') + 1; at < line.size(); at = line.find('\0', at) + 1) {
    command.emplace_back(&line[at]);
  }
  setenv(kMark, "1", 1);
  execv(command[0].c_str(), c_strings(command).data());
}

}  // namespace gavel::sandbox
