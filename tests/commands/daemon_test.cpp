#include <algorithm>
#include <boost/json/parse.hpp>
#include <csignal>
#include <utility>

#include "tests/commands/served.hpp"

namespace gavel::testing {
namespace {

class Daemons : public Served {
 protected:
  // Submits a program that takes two seconds to pass, and returns while it is being judged.
  void start_slow_submission() const {
    submit(student_, "import time\ntime.sleep(0.7)\n" + std::string(kSumInPython));
    ASSERT_TRUE(
        eventually([&] { return !report(student_, 1, false).at("tests").as_array().empty(); }));
    ASSERT_EQ(report(student_, 1, false).at("status"), "judging");
  }

  static bool gone(pid_t process) {
    const std::string status = execute({"cat", "/proc/" + std::to_string(process) + "/status"}).out;
    return status.empty() || status.find("State:\tZ") != std::string::npos;
  }
};

TEST(FirstStart, JudgesABundledProblemAndKeepsTheVerdictThroughAKill) {
  Daemon daemon("");
  daemon.start();
  const fs::path token_file = daemon.data() / "admin-token";
  EXPECT_EQ(fs::status(token_file).permissions(), fs::perms(0600));
  EXPECT_EQ(fs::status(daemon.data() / "gavel.db").permissions(), fs::perms(0600));
  const std::string token = read_file(token_file, KiB(1));
  EXPECT_THAT(daemon.process().out() + daemon.process().err(),
              Not(HasSubstr(std::string(trimmed(token)))));
  const Words home{"HOME=" + daemon.home().native()};
  ASSERT_EQ(execute({built("gavel"), "login", daemon.url()}, home, token).code, 0);

  const std::string right = R"(#include <bits/stdc++.h>
int main() {
  for (long n, m; scanf("%ld %ld", &n, &m) == 2;) {
    std::vector<long> h(n + 1);
    for (long i = 0; i < n; ++i) std::ignore = scanf("%ld", &h[i]);
    std::sort(h.rbegin(), h.rend());
    long sum = 0, k = 0;
    do sum += h[k++]; while (sum - k * h[k] < m);
    printf("%ld\n", (sum - m) / k);
  }
})";
  const auto submit = [&](const std::string& problem, const std::string& text) {
    return execute({built("gavel"), "submit", problem, daemon.file("a.cpp", text), "--wait"}, home);
  };
  EXPECT_THAT(submit("woodcutting", right).out, HasSubstr("Accepted (AC)"));
  EXPECT_THAT(submit("woodcutting", replaced(right, "(sum - m)", "(sum - m - 1)")).out,
              HasSubstr("(WA)"));
  EXPECT_THAT(submit("nqueens", "#include <windows.h>\n").out,
              AllOf(HasSubstr("hint: line 1: windows.h"), HasSubstr("(CE)")));

  daemon.stop(SIGKILL);
  daemon.start();
  EXPECT_EQ(daemon.as(token, {"show", "1"}).code, 0);
  EXPECT_EQ(daemon.as(token, {"show", "2", "--json"}).json().at("verdict"), "WA");
  const auto problems =
      daemon.as(token, {"problem", "list", "--json"}).json().at("problems").as_array();
  EXPECT_EQ(problems.size(), 8);
  for (const auto& problem : problems) EXPECT_EQ(problem.at("version"), 1);
}

TEST_F(Daemons, AKillMidJudgingLosesNothingAndLeavesNothing) {
  start_slow_submission();
  submit(student_, "print(3)");
  const std::vector<pid_t> family = descendants(daemon_.process().id());
  daemon_.stop(SIGKILL);
  EXPECT_TRUE(eventually([&] { return std::ranges::all_of(family, gone); }));
  daemon_.start();
  EXPECT_EQ(report(student_, 1).at("verdict"), "AC");
  EXPECT_EQ(report(student_, 1).at("tests").as_array().size(), 3);
  EXPECT_EQ(report(student_, 2).at("verdict"), "WA");
}

TEST_F(Daemons, SigtermStopsCleanlyAndTheJudgingResumesLater) {
  start_slow_submission();
  const std::vector<pid_t> family = descendants(daemon_.process().id());
  const Finished stopped = daemon_.stop(SIGTERM);
  EXPECT_EQ(stopped.code, 0);
  EXPECT_TRUE(std::ranges::all_of(family, gone));
  Words events;
  for (const std::string& line : split(stopped.err, "\n")) {
    events.emplace_back(boost::json::parse(line).at("event").as_string());
  }
  EXPECT_THAT(events, AllOf(Contains("submitted"), Not(Contains("judged"))));
  EXPECT_EQ(events.back(), "stopped");

  daemon_.start({"--workers", "0"});
  EXPECT_EQ(report(student_, 1, false).at("status"), "queued");
  daemon_.stop(SIGTERM);
  daemon_.start();
  EXPECT_EQ(report(student_, 1).at("verdict"), "AC");
}

TEST_F(Daemons, ARunNearTheLimitIsLogged) {
  submit(student_, "import os, time\nwhile time.process_time() < 1.02: pass\nos._exit(0)",
         {"--wait"});
  EXPECT_THAT(daemon_.process().err(),
              HasSubstr(R"("event":"rerun_near_limit","test":"sample/1")"));
}

TEST_F(Daemons, ABusyPortOrDataFolderIsRefused) {
  const std::string address = "127.0.0.1:" + std::to_string(daemon_.port());
  const Finished busy =
      daemon_.as("", {"serve", "--data", daemon_.home() / "other", "--listen", address});
  EXPECT_EQ(busy.code, 2);
  EXPECT_THAT(split(busy.err, "\n"),
              ElementsAre(AllOf(HasSubstr(address), HasSubstr("already in use"))));
  EXPECT_FALSE(fs::exists(daemon_.home() / "other"));
  EXPECT_THAT(daemon_.as("", {"serve", "--data", daemon_.data(), "--listen", "127.0.0.1:0"}).err,
              HasSubstr("another daemon"));
}

TEST_F(Daemons, ANewVersionLeavesOldJudgingsAndAFailedUploadChangesNothing) {
  submit(student_, kSumInPython, {"--wait"});
  EXPECT_THAT(add_problem({{"output_validator/check.c", "not C"}}).err,
              HasSubstr("does not compile"));
  EXPECT_THAT(add_problem({{"input_validators/none.py", "exit(43)"}}).err,
              HasSubstr("not valid input"));
  EXPECT_THAT(add_problem({{"gavel.yaml", "compare: close"}}).err, HasSubstr("sum/gavel.yaml:1"));
  EXPECT_THAT(add_problem({{"submissions/accepted/three.py", "print(3)"}}).err,
              HasSubstr("not as labelled: accepted/three.py"));
  EXPECT_THAT(add_problem({}).out, HasSubstr("version 1, 3 tests"));

  EXPECT_THAT(add_problem({{"data/secret/2.in", kRemoved}, {"data/secret/2.ans", kRemoved}}).out,
              AllOf(HasSubstr("version 2, 2 tests"), HasSubstr("; published")));
  submit(student_, kSumInPython);
  EXPECT_EQ(report(student_, 1).at("tests").as_array().size(), 3);
  EXPECT_EQ(report(student_, 2).at("tests").as_array().size(), 2);
}

TEST_F(Daemons, SomeoneElsesProblemIsReplacedOnlyByAFellowInstructorAndOnPurpose) {
  const std::string owner = std::exchange(instructor_, daemon_.add_user("colleague", "instructor"));
  const Files changed{{"data/secret/2.ans", "0\n"}};
  EXPECT_THAT(add_problem(changed, {"--id", "sum"}).err, HasSubstr("someone else's problem"));
  daemon_.as(owner, {"course", "add", "algo"});
  daemon_.as(owner, {"course", "member", "algo", "colleague", "--role", "instructor"});
  daemon_.as(owner, {"assignment", "add", "algo", "--title", "Lab", "--due", "2099-01-01 00:00",
                     "--problem", "sum=10"});
  EXPECT_THAT(add_problem(changed).err, HasSubstr("give the id sum to replace it"));
  EXPECT_THAT(add_problem(changed, {"--id", "sum"}).out, HasSubstr("version 2"));
}

TEST_F(Daemons, OneBadProblemOfASetDoesNotStopTheOthers) {
  const std::string set = daemon_.folder("set", {{"好/1.in", "1 2"},
                                                 {"好/1.out", "3"},
                                                 {"bad/1.in", "1 2"},
                                                 {"week 2/1.in", "1"},
                                                 {"week 2/1.out", "1"}});
  const Finished added =
      daemon_.as(instructor_, {"problem", "add", set, "--publish", "--time-limit", "0.5"});
  EXPECT_EQ(added.code, 2);
  EXPECT_THAT(added.err, HasSubstr("bad/1.in: there is no answer"));
  EXPECT_THAT(daemon_.as(student_, {"problem", "list"}).out,
              AllOf(HasSubstr("week-2"), HasSubstr("500 ms"), Not(HasSubstr("bad"))));
  EXPECT_EQ(daemon_.as(student_, {"submit", "好", daemon_.file("a.c", kSumInC), "--wait"}).code, 0);
}

TEST_F(Daemons, ALinkOutOfALocalFolderIsFollowedByTheClient) {
  const std::string path = daemon_.folder("linked", {{"1.in", "1 2\n"}});
  fs::create_symlink(daemon_.file("elsewhere", "3\n"), path + "/1.ans");
  fs::create_symlink("1.in", path + "/2.in");
  fs::create_symlink("1.ans", path + "/2.ans");
  EXPECT_THAT(daemon_.as(instructor_, {"problem", "add", path}).out,
              HasSubstr("version 1, 2 tests"));
  EXPECT_EQ(
      daemon_.as(instructor_, {"submit", "linked", daemon_.file("a.c", kSumInC), "--wait"}).code,
      0);
}

TEST_F(Daemons, SourceBytesAreKept) {
  const std::string source = std::string("// \xD6\xD0\xCE\xC4\r\n") + kSumInC;
  EXPECT_EQ(daemon_.as(student_, {"submit", "sum", daemon_.file("作业.c", source), "--wait"}).code,
            0);
  EXPECT_EQ(daemon_.as(student_, {"show", "1", "--source"}).out, source);
}

TEST_F(Daemons, ListsAreFiltered) {
  submit(student_, kSumInPython);
  submit(student_, "print(3)");
  submit(instructor_, kSumInPython, {"--wait"});
  report(student_, 2);
  const auto ids = [&](const std::string& token, Words filter) {
    filter.insert(filter.begin(), {"list", "--json"});
    std::string found;
    const auto reply = daemon_.as(token, filter).json();
    for (const auto& row : reply.at("submissions").as_array()) found += serialize(row.at("id"));
    return found;
  };
  EXPECT_EQ(ids(instructor_, {}), "321");
  EXPECT_EQ(ids(student_, {}), "21");
  EXPECT_EQ(ids(instructor_, {"--verdict", "AC", "--problem", "sum"}), "31");
  EXPECT_EQ(ids(instructor_, {"--user", "学生", "--limit", "1"}), "2");
  EXPECT_EQ(ids(instructor_, {"--before", "3", "--status", "done"}), "21");
  EXPECT_EQ(ids(instructor_, {"--language", "c"}), "");
}

}  // namespace
}  // namespace gavel::testing
