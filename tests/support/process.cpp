#include "tests/support/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <boost/json/parse.hpp>
#include <csignal>
#include <thread>

#include "sandbox/client/spawn.hpp"

namespace gavel::testing {

fs::path built(const std::string& name) {
  return fs::read_symlink("/proc/self/exe").parent_path() / name;
}

boost::json::value Finished::json() const {
  return boost::json::parse(out);
}

Process::Process(const Words& command, const Words& environment, std::string_view input) {
  const Fd in = memory_file();
  write_all(in.get(), input, "write");
  lseek(in.get(), 0, SEEK_SET);
  // Threads of the program write at once, and a memory file's offset is not guarded.
  for (const Fd* file : {&out_, &err_}) fcntl(file->get(), F_SETFL, O_APPEND);
  Words variables = environment;
  variables.insert(variables.end(), {"PATH=/usr/bin:/bin", "LANG=C.UTF-8"});

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, in.get(), 0);
  posix_spawn_file_actions_adddup2(&actions, out_.get(), 1);
  posix_spawn_file_actions_adddup2(&actions, err_.get(), 2);
  errno = posix_spawnp(&id_, command[0].c_str(), &actions, nullptr, c_strings(command).data(),
                       c_strings(variables).data());
  check(-errno, command[0]);
  posix_spawn_file_actions_destroy(&actions);
}

Process::~Process() {
  if (id_ == 0) return;
  kill(id_, SIGKILL);
  sandbox::wait_for(id_);
}

std::string Process::out() const {
  return std::string(Mapping(out_).text());
}

std::string Process::err() const {
  return std::string(Mapping(err_).text());
}

bool Process::ended() const {
  siginfo_t info{};
  waitid(P_PID, static_cast<id_t>(id_), &info, WEXITED | WNOHANG | WNOWAIT);
  return info.si_pid != 0;
}

Finished Process::wait() {
  const int status = sandbox::wait_for(std::exchange(id_, 0));
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out(), err()};
}

Finished execute(const Words& command, const Words& environment, std::string_view input) {
  return Process(command, environment, input).wait();
}

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return true;
}

std::vector<pid_t> descendants(pid_t process) {
  std::vector<pid_t> family{process};
  const Words all = list_at(AT_FDCWD, "/proc");
  for (std::size_t next = 0; next < family.size(); ++next) {
    for (const std::string& name : all) {
      const auto id = static_cast<pid_t>(number_after(name, ""));
      const auto status =
          id > 0 ? try_read_at(AT_FDCWD, "/proc/" + name + "/status") : std::nullopt;
      if (status && number_after(*status, "PPid:") == family[next]) family.push_back(id);
    }
  }
  return {family.begin() + 1, family.end()};
}

}  // namespace gavel::testing
