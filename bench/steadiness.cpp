// How much a one-second program's CPU time varies while every worker is busy.

#include <fmt/core.h>

#include <cmath>
#include <future>
#include <numeric>

#include "bench/script.hpp"
#include "bench/table.hpp"
#include "judge/grading/pipeline.hpp"
#include "judge/grading/pool.hpp"
#include "tests/support/package.hpp"
#include "tests/support/site.hpp"

namespace gavel::testing {
namespace {

constexpr int kRounds = 15;

// It prints its own CPU time, for the bare side.
constexpr const char* kWork = R"(#include <stdio.h>
#include <time.h>
unsigned table[1 << 16];
int main(void) {
  unsigned long state = 1;
  for (long step = 0; step < 700000000; ++step) {
    state = state * 6364136223846793005 + 1;
    table[state >> 48] += 1;
  }
  printf("%ld %u\n", (long)clock(), table[0]);
})";

double mean(const std::vector<double>& values) {
  return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

std::string spread(std::vector<double> times) {
  const double centre = mean(times);
  for (double& time : times) time = std::pow(time / centre - 1, 2);
  return fmt::format("{} ± {:.1f}%", in_ms(centre), 100 * std::sqrt(mean(times)));
}

}  // namespace

void print_steadiness_row() {
  const Site site = make_site();
  Pool pool(site, Processors().cores);
  Problem problem{.tests = {{"1", 0, site.store.put(""), site.store.put("")}}};
  problem.limits.run.time = std::chrono::seconds(10);
  const Source source = single_file(site.store, site.config.languages.get("c"), kWork);
  const TempFolder folder;
  write_file(folder.path() / "main.c", kWork);
  require(execute({"gcc", "-O2", "-o", folder.path() / "main", folder.path() / "main.c"}).code == 0,
          "gcc");

  std::vector<double> bare;
  std::vector<double> gavel(pool.size() * kRounds);
  for (std::size_t round = 0; round < kRounds; ++round) {
    std::vector<std::future<Fd>> runs(pool.size());
    for (auto& run : runs) {
      run =
          std::async(std::launch::async, spawn_bare, Words{folder.path() / "main"}, "/dev/null", 0);
    }
    for (auto& run : runs) bare.push_back(std::stod(std::string(Mapping(run.get()).text())) / 1000);
    pool.for_each(pool.size(), [&](Worker& worker, std::size_t index) {
      gavel[round * pool.size() + index] =
          1000 * seconds(judge(worker, {problem, source}).tests.at(0).cpu);
    });
  }
  print_cells({"CPU time with all workers busy: mean and standard deviation", spread(bare), "",
               spread(gavel), "", "3%, or as bare"});
}

}  // namespace gavel::testing
