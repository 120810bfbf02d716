#include <latch>
#include <random>

#include "tests/judging/fixture.hpp"
#include "tests/support/process.hpp"

namespace gavel::testing {
namespace {

TEST(Pool, TasksThatPeopleWaitForGoFirstAndInTurn) {
  const Site site = make_site();
  Pool pool(site, 1);
  std::string order;
  std::latch busy(1);
  std::latch released(1);
  {
    std::vector<std::jthread> callers;
    callers.emplace_back([&] {
      pool.for_each(3, [&](Worker&, std::size_t index) {
        order += std::to_string(index);
        if (index == 0) busy.count_down();
        released.wait();
      });
    });
    busy.wait();
    for (const char name : {'a', 'b'}) {
      callers.emplace_back([&, name] { pool.run([&](Worker&) { order += name; }); });
      std::this_thread::sleep_for(200ms);  // nothing tells when a caller has begun to wait
    }
    released.count_down();
  }
  EXPECT_EQ(order, "0ab12");
}

TEST(Pool, BackgroundWorkGivesWayAndIsTakenUpAgain) {
  const Site site = make_site();
  std::atomic<int> begun = 0;
  std::atomic<int> interrupted = 0;
  Pool pool(site, 1);
  pool.set_background([&](Worker& worker, std::size_t) {
    try {
      ++begun;
      worker.run(make_request({"/bin/sleep", "1000"}, {1000s, MiB(16), MiB(1)}), Output::to_log);
    } catch (const sandbox::Interrupted&) {
      ++interrupted;
    }
    return true;
  });
  ASSERT_TRUE(eventually([&] { return begun == 1; }));
  pool.run([&](Worker& worker) {
    EXPECT_EQ(
        worker.run(make_request({"/bin/echo", "on"}, {1s, MiB(16), MiB(1)}), Output::to_log).log,
        "on\n");
  });
  EXPECT_EQ(interrupted, 1);
  EXPECT_TRUE(eventually([&] { return begun == 2; }));
}

TEST(Pool, OfTwoIdleTasksTheLaterGivesWay) {
  const Site site = make_site();
  std::array<std::atomic<int>, 2> begun{};
  Pool pool(site, 2);
  for (std::atomic<int>& count : begun) {
    pool.when_idle([&](Worker& worker) {
      ++count;
      worker.run(make_request({"/bin/sleep", "1000"}, {1000s, MiB(16), MiB(1)}), Output::to_log);
    });
    ASSERT_TRUE(eventually([&] { return count == 1; }));
  }
  for (int round = 2; round < 5; ++round) {
    pool.run([](Worker&) {});
    ASSERT_TRUE(eventually([&] { return begun[1] == round; }));
  }
  EXPECT_EQ(begun[0], 1);
}

TEST(Pool, TestsThatRunAheadGiveTheReportOfOneWorker) {
  const Site site = make_site();
  Pool alone(site, 1);
  Pool several(site, 3);
  // It sleeps as long as its input says, and then passes, fails or crashes.
  const Source source = single_file(
      site.store, site.config.languages.get("c"),
      "#include <stdio.h>\n#include <unistd.h>\nint main(void) { int wait, how; "
      "scanf(\"%d %d\", &wait, &how); usleep(wait); printf(\"%d\", how); return how == 2; }");
  std::mt19937 random(1);
  for (int round = 0; round < 30; ++round) {
    Problem problem{.scored = round % 2 == 1, .groups = {{}, {"a", 0, Aggregation::min}, {"b"}}};
    problem.limits.run.time = 5s;
    for (std::size_t index = 0; index < 12; ++index) {
      const auto how = random() % 8;
      const std::string input =
          std::to_string(random() % 4000) + " " + std::to_string(how < 3 && random() % 2 ? how : 0);
      problem.tests.push_back(
          {std::to_string(index), 1 + index / 6, site.store.put(input), site.store.put("0"), 1});
    }
    const auto outline = [&](Pool& pool) {
      Report report;
      pool.run([&](Worker& worker) { report = judge(worker, {problem, source}); });
      std::string text =
          std::string(code(report.verdict)) + std::to_string(report.score.value_or(Score()).points);
      for (const TestResult& test : report.tests) text += " " + test.name + test.message;
      return text;
    };
    EXPECT_EQ(outline(several), outline(alone));
  }
}

TEST(Pool, AFailureCallsOffTheTestsThatRanAhead) {
  const Site site = make_site();
  Pool pool(site, 2);
  Problem problem;
  problem.limits.run.time = 400s;  // longer than this test may take
  const Source source = single_file(site.store, site.config.languages.get("c"),
                                    "#include <stdio.h>\n#include <unistd.h>\nint main(void) { "
                                    "unsigned wait; scanf(\"%u\", &wait); usleep(wait); }");
  const auto test = [&](const char* wait, const char* answer) {
    return gavel::Test{wait, 0, site.store.put(wait), site.store.put(answer)};
  };
  const auto tests_run = [&] {
    std::size_t count = 0;
    pool.run([&](Worker& worker) { count = judge(worker, {problem, source}).tests.size(); });
    return count;
  };
  // The endless one is first the helper's, and then what the job does while it waits for a helper.
  problem.tests = {test("200000", "never"), test("4000000000", "")};
  EXPECT_EQ(tests_run(), 1U);
  problem.tests = {test("100000", ""), test("400000", "never"), test("4000000000", "")};
  EXPECT_EQ(tests_run(), 2U);
  problem.tests = {test("1", ""), test("2", "")};
  EXPECT_EQ(tests_run(), 2U);
}

}  // namespace
}  // namespace gavel::testing
