#include "bench/table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <stdexcept>
#include <thread>

#include "judge/model/text.hpp"

namespace gavel::testing {

void require(bool condition, const std::string& what) {
  if (!condition) throw std::runtime_error("failed: " + what);
}

std::string output_of(const Words& command, const Words& environment) {
  const Finished finished = execute(command, environment);
  require(finished.code == 0, command[0] + ": " + finished.out + finished.err);
  return finished.out;
}

double time_ms(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  const auto spent = std::chrono::steady_clock::now() - start;
  return std::chrono::duration<double, std::milli>(spent).count();
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values.at(values.size() / 2);
}

Times take_turns(const Sides& sides, int rounds, int each, std::chrono::milliseconds rest) {
  const auto time = [=](const Work& work) {
    if (!work) return 0.0;
    std::this_thread::sleep_for(rest);
    const double all = time_ms([&] {
      for (int repeat = 0; repeat < each; ++repeat) work();
    });
    return all / each;
  };
  std::vector<double> bare;
  std::vector<double> peer;
  std::vector<double> gavel;
  for (int round = 0; round < rounds; ++round) {
    bare.push_back(time(sides.bare));
    peer.push_back(time(sides.peer));
    gavel.push_back(time(sides.gavel));
  }
  return {median(bare), median(peer), median(gavel)};
}

std::string in_ms(double ms) {
  if (ms == 0) return "";
  if (ms >= 10'000) return fmt::format("{:.1f} s", ms / 1000);
  return fmt::format("{:.{}f} ms", ms, ms < 10 ? 2 : 0);
}

void print_cells(const std::vector<std::string>& cells) {
  fmt::print("| {} |\n", joined(cells, " | "));
  std::fflush(stdout);
}

void print_row(const std::string& work, const Times& times, const std::string& goal,
               std::string ratio) {
  std::string peer = in_ms(times.peer);
  if (times.peer > 0 && times.bare > 0) peer += fmt::format(" ({:.2f}x)", times.peer / times.bare);
  if (ratio.empty()) ratio = fmt::format("{:.2f}x", times.gavel / times.bare);
  print_cells({work, in_ms(times.bare), peer, in_ms(times.gavel), ratio, goal});
}

}  // namespace gavel::testing
