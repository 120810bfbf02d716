#include <latch>

#include "tests/judging/fixture.hpp"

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

}  // namespace
}  // namespace gavel::testing
