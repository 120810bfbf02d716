#include <arpa/inet.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/un.h>
#include <unistd.h>

#include <csignal>
#include <future>

#include "sandbox/client/folder.hpp"
#include "tests/sandbox/fixture.hpp"
#include "tests/support/package.hpp"

namespace gavel::testing {
namespace {

class Containment : public SandboxTest {
 protected:
  // The keeper, the supervisor, init and the program, once that is running.
  std::vector<pid_t> running_family() {
    std::vector<pid_t> family;
    eventually([&] {
      family = descendants(worker_.sandbox().process());
      return family.size() == 3 &&
             try_read_at(AT_FDCWD, "/proc/" + std::to_string(family[2]) + "/comm") == "main\n";
    });
    family.insert(family.begin(), worker_.sandbox().process());
    return family;
  }

  static bool alive(pid_t process) {
    const auto status = try_read_at(AT_FDCWD, "/proc/" + std::to_string(process) + "/status");
    return status && status->find("State:\tZ") == std::string::npos;
  }
};
GAVEL_ON_EACH_BACKEND(Containment);

TEST_P(Containment, RefusesEveryWayOut) {
  const Fd inheritable(open("/dev/null", O_RDONLY));
  request_.input = site_.store.path_of(site_.store.put("secret input\n"));
  EXPECT_FALSE(probe("forbidden").died());
  EXPECT_EQ(printed(), "");
}

TEST_P(Containment, SeesNeitherTheHostsFilesNorItsEnvironment) {
  setenv("GAVEL_TEST_SECRET", "1", 1);
  const fs::path answer = site_.store.root() / site_.store.path_of(site_.store.put("answer\n"));
  shell("cat " + answer.native() +
        " /etc/passwd /proc/cpuinfo; ls /home /var /sys /usr/local; env");
  EXPECT_EQ(split(printed()).size(), request_.environment.size() + 1) << printed();  // and PWD
  EXPECT_THAT(printed(), Not(HasSubstr("SECRET")));
}

TEST_P(Containment, HidesItsOwnDataWithinAVisibleFolder) {
  // As when Gavel is installed under /usr/lib. /tmp itself is the program's own.
  const TempFolder usr("/var/tmp");
  fs::permissions(usr.path(), fs::perms(0755));
  write_files(usr.path(), {{"library", "shown\n"}, {"problems/answer", "42\n"}, {"a.zip", "42\n"}});
  Config config;
  config.visible.push_back(usr.path());
  const FileStore store(usr.path() / "data");
  fs::permissions(usr.path() / "data", fs::perms(0755));
  store.put("42\n");
  Site site{config, store, site_.sandbox_program, site_.cgroups};
  site.hidden = {usr.path() / "problems", usr.path() / "a.zip"};

  request_ = make_request({"/bin/grep", "-rh", "", usr.path()}, {60s, MiB(64), MiB(1)});
  EXPECT_EQ(Worker(site, worker_.processor()).run(request_, Output::to_log).log, "shown\n");
}

TEST_P(Containment, ReachesNoListener) {
  const Fd tcp(socket(AF_INET, SOCK_STREAM, 0));
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  ASSERT_EQ(bind(tcp.get(), reinterpret_cast<sockaddr*>(&address), size), 0);
  getsockname(tcp.get(), reinterpret_cast<sockaddr*>(&address), &size);
  const std::string port = std::to_string(ntohs(address.sin_port));
  const Fd local(socket(AF_UNIX, SOCK_STREAM, 0));
  sockaddr_un name{AF_UNIX, {}};
  ("gavel-test-" + port).copy(name.sun_path + 1, 50);
  ASSERT_EQ(bind(local.get(), reinterpret_cast<sockaddr*>(&name), sizeof name), 0);
  listen(tcp.get(), 4);
  listen(local.get(), 4);

  ASSERT_EQ(execute({built("sandbox-probe"), "connect", port}).out, "tcp\nabstract socket\n");
  EXPECT_FALSE(probe("connect", std::stol(port)).died());
  EXPECT_EQ(printed(), "");
}

TEST_P(Containment, NothingIsLeftForTheNextRun) {
  for (int turn = 0; turn < 3; ++turn) {
    EXPECT_FALSE(probe("leave").died());
    EXPECT_EQ(printed(), "");
  }
  EXPECT_LE(descendants(worker_.sandbox().process()).size(), 2);  // the supervisor and an init
}

TEST_P(Containment, LinksAndPipesInTheFolderArePassedOver) {
  request_.keep_folder = true;
  shell("ln -s /etc/passwd link; ln -s / root; mkfifo pipe; mkdir in; echo kept >in/file");
  Files found;
  sandbox::for_each_regular_file(last_.folder, [&](const std::string& path, const Fd& file, Bytes) {
    found[path] = read_all(file.get());
  });
  EXPECT_EQ(found, (Files{{"in/file", "kept\n"}}));
}

TEST_P(Containment, AForkBombHarmsNoOtherRun) {
  sandbox::Request bomb = probe_request("fork-without-end");
  bomb.limits.cpu = 1s;
  bomb.limits.processes = 16;
  auto bombing = std::async(std::launch::async, [&] {
    return Worker(site_, Processors().ids.back()).run(bomb, Output::to_log).usage;
  });
  request_.limits.processes = 10;
  do {
    probe("count-forks");
    EXPECT_EQ(printed(), "9\n");
  } while (bombing.wait_for(0s) != std::future_status::ready);
  EXPECT_EQ(bombing.get().exceeded, Limit::cpu);
}

TEST_P(Containment, AProgramCannotKillItsWatchers) {
  worker_.sandbox().start();
  const pid_t keeper = worker_.sandbox().process();
  EXPECT_EQ(probe("kill-everyone").signal, SIGKILL);
  EXPECT_EQ(probe("exit", 7).exit_code, 7);
  EXPECT_EQ(worker_.sandbox().process(), keeper);
}

TEST_P(Containment, ProgramsGiveWayToTheDaemon) {
  shell("nice");
  EXPECT_EQ(printed(), std::to_string(std::min(19, getpriority(PRIO_PROCESS, 0) + 5)) + "\n");
}

TEST_P(Containment, ProgramsAreNeverRootOnTheHost) {
  worker_.sandbox().start();
  auto running = std::async(std::launch::async, [&] { probe("sleep", 600'000); });
  const std::string status =
      *try_read_at(AT_FDCWD, "/proc/" + std::to_string(running_family()[3]) + "/status");
  worker_.sandbox().interrupt();
  EXPECT_THROW(running.get(), sandbox::Interrupted);
  EXPECT_NE(number_after(status, "Uid:"), 0);
  EXPECT_NE(number_after(status, "Gid:"), 0);
  for (const char* set : {"CapPrm", "CapEff", "CapBnd", "CapAmb"}) {
    EXPECT_THAT(status, HasSubstr(set + std::string(":\t0000000000000000")));
  }
}

TEST_P(Containment, AKilledSandboxIsAFaultAndLeavesNothing) {
  for (std::size_t victim = 0; victim < 3; ++victim) {
    worker_.sandbox().start();
    auto running = std::async(std::launch::async,
                              [&] { worker_.sandbox().run(probe_request("sleep", 600'000)); });
    const std::vector<pid_t> family = running_family();
    kill(family[victim], SIGKILL);
    EXPECT_THROW(running.get(), sandbox::Fault);
    EXPECT_TRUE(eventually([&] { return std::ranges::none_of(family, alive); }));

    EXPECT_EQ(probe("exit", 7).exit_code, 7);
    EXPECT_FALSE(fs::exists(site_.cgroups.memory + "/gavel-" + std::to_string(family[0])));
  }
}

TEST_P(Containment, AMissingProgramIsAFaultNotAnExitCode) {
  request_.command = {"/usr/bin/no-such-program"};
  EXPECT_THROW(worker_.sandbox().run(request_), sandbox::Fault);
}

}  // namespace
}  // namespace gavel::testing
