#include <latch>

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

}  // namespace
}  // namespace gavel::testing
