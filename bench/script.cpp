#include "bench/script.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <cstdio>

#include "bench/table.hpp"
#include "judge/model/text.hpp"
#include "sandbox/client/spawn.hpp"

namespace gavel::testing {
Fd spawn_bare(const Words& command, const fs::path& input, int code) {
  Fd output = memory_file();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, 0, input.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, output.get(), 1);
  pid_t child = 0;
  const int error = posix_spawn(&child, command[0].c_str(), &actions, nullptr,
                                c_strings(command).data(), c_strings({}).data());
  posix_spawn_file_actions_destroy(&actions);
  require(error == 0 && sandbox::wait_for(child) == W_EXITCODE(code, 0), command[0]);
  return output;
}

Script::Script(std::string isolate, int box) : isolate_(std::move(isolate)), box_(box) {
  if (!isolate_.empty()) folder_ = fs::path(trimmed(output_of(in_box({"--init"})))) / "box";
}

Script::~Script() {
  try {
    if (!isolate_.empty()) output_of(in_box({"--cleanup"}));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
  }
}

Words Script::in_box(const Words& arguments) const {
  Words command{isolate_, "--cg", "--box-id=" + std::to_string(box_)};
  command.insert(command.end(), arguments.begin(), arguments.end());
  return command;
}

fs::path Script::inside() const {
  return isolate_.empty() ? folder_ : "/box";
}

Fd Script::run(const Words& command, const fs::path& input) const {
  if (isolate_.empty()) return spawn_bare(command, input);
  Words boxed = in_box({"--silent", "--time=5", "--wall-time=20", "--cg-mem=524288",
                        "--processes=64", "--meta=" + (scratch_.path() / "meta").native()});
  // Debian keeps the JVM's settings there.
  if (command[0].ends_with("/java")) boxed.emplace_back("--dir=/etc");
  boxed.insert(boxed.end(), {"--run", "--"});
  boxed.insert(boxed.end(), command.begin(), command.end());
  return spawn_bare(boxed, input);
}

Words Script::compile(const Solution& solution) const {
  const fs::path source = folder_ / solution.file;
  write_file(source, solution.text);
  if (source.extension() == ".py")
    return {"/usr/bin/python3", "-s", "-B", inside() / solution.file};
  if (source.extension() == ".java") {
    output_of({"javac", source});
    return {"/usr/bin/java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", inside(), "Main"};
  }
  const bool c = source.extension() == ".c";
  output_of({c ? "gcc" : "g++", c ? "-std=gnu17" : "-std=gnu++20", "-O2", "-pipe", "-o",
             folder_ / "main", source});
  return {inside() / "main"};
}

void Script::judge(const Solution& solution, const fs::path& package,
                   const std::string& checker) const {
  const Words command = compile(solution);
  for (const auto& entry : fs::directory_iterator(package / "data/secret")) {
    const fs::path& test = entry.path();
    if (test.extension() != ".in") continue;
    const Fd output = run(command, test);
    const fs::path answer = fs::path(test).replace_extension(".ans");
    if (checker.empty()) {
      require(Mapping(output).text() == Mapping(answer).text(), test);
    } else {
      spawn_bare({checker, test, answer}, "/proc/self/fd/" + std::to_string(output.get()), 42);
    }
  }
}

}  // namespace gavel::testing
