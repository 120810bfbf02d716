#include "judge/queue/remote/machines.hpp"

#include <fmt/core.h>

#include <numeric>
#include <random>

#include "judge/base/log.hpp"
#include "judge/grading/compile.hpp"

namespace gavel {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double kSpeedTolerance = 1.25;
constexpr std::chrono::days kRemembered{1};

// Sorting mixes arithmetic, branches and memory, as solutions do. The least of several tries leaves
// out what else the machine was doing.
Duration time_fixed_work() {
  Duration least = Duration::max();
  for (int attempt = 0; attempt < 7; ++attempt) {
    std::vector<std::uint32_t> numbers(200'000);
    std::seed_seq seed{attempt};
    std::ranges::generate(numbers, std::minstd_rand(seed));
    const auto start = Clock::now();
    std::ranges::sort(numbers);
    const auto spent = ceil<Duration>(Clock::now() - start);
    if (std::ranges::is_sorted(numbers)) least = std::min(least, spent);
  }
  return least;
}

}  // namespace

wire::Hello describe_machine(Pool& pool, const std::string& name) {
  wire::Hello hello{.name = name, .slots = static_cast<int>(pool.size())};
  pool.run([&](Worker& worker) {
    hello.benchmark = time_fixed_work();
    for (const Language& language : worker.config().languages.all()) {
      try {
        if (!language.obstacle()) hello.compilers[language.id] = compiler_version(worker, language);
      } catch (const std::runtime_error& error) {
        log_warning("language_left_out", {{"language", language.id}, {"cause", error.what()}});
      }
    }
  });
  return hello;
}

std::vector<std::string> differences(const wire::Hello& machine, const wire::Hello& model) {
  std::vector<std::string> found;
  const double ratio = seconds(machine.benchmark) / seconds(model.benchmark);
  if (ratio > kSpeedTolerance || ratio < 1 / kSpeedTolerance) {
    found.push_back(
        fmt::format("it takes {:.0f}% of the time that {} takes", ratio * 100, model.name));
  }
  for (const auto& [language, compiler] : machine.compilers) {
    const auto other = model.compilers.find(language);
    if (other == model.compilers.end() || other->second == compiler) continue;
    found.push_back(fmt::format("its compiler for {} is {}, but {} has {}", language, compiler,
                                model.name, other->second));
  }
  return found;
}

void Machines::hear(wire::Hello hello) {
  hello.beats.clear();
  if (!model_ || model_->name == hello.name) model_ = hello;
  Member& member = members_[hello.name];
  const MachineState state{hello.name, hello.slots, true, differences(hello, *model_)};
  if (!member.state.up) log_info("machine_up", {{"machine", state.name}, {"workers", state.slots}});
  if (state.warnings != member.state.warnings) {
    for (const std::string& warning : state.warnings) {
      log_warning("machine_differs", {{"machine", state.name}, {"difference", warning}});
    }
  }
  std::string team = hello.team();
  member = {std::move(hello), std::move(team), Clock::now(), state};
}

std::map<std::string, Machines::Team> Machines::teams() const {
  std::map<std::string, Team> teams;
  for (const auto& [name, member] : members_) {
    if (!member.state.up || member.hello.compilers.empty()) continue;
    Team& team = teams[member.team];
    if (team.languages.empty()) team.languages = member.hello.languages();
    team.slots += member.state.slots;
  }
  return teams;
}

std::vector<MachineState> Machines::survey() {
  std::erase_if(members_,
                [](const auto& each) { return Clock::now() - each.second.heard > kRemembered; });
  std::vector<MachineState> states;
  for (auto& [name, member] : members_) {
    if (member.state.up && Clock::now() - member.heard > patience_) {
      log_warning("machine_down", {{"machine", name}});
      member.state.up = false;
      member.state.slots = 0;
    }
    states.push_back(member.state);
  }
  return states;
}

}  // namespace gavel
