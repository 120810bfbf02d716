// The key `explain` of gavel.yaml.

#include <algorithm>

#include "judge/model/text.hpp"
#include "judge/problem/formats/icpc/parts.hpp"

namespace gavel::icpc {
namespace {

constexpr std::int64_t kLargestSize = 1'000'000'000'000;
constexpr std::size_t kMostCalls = 20;
constexpr std::size_t kMostWitnesses = 5;

std::vector<Probing::Arguments> read_calls(const Yaml& node) {
  std::vector<Probing::Arguments> calls;
  for (const std::string& call : node.texts()) {
    if (call.find("{size}") == std::string::npos) node.fail("`" + call + "` has no {size}");
    calls.push_back(split(call));
  }
  if (calls.size() > kMostCalls) node.fail("give at most " + std::to_string(kMostCalls) + " calls");
  return calls;
}

// Gives its path.
std::string add_program(Context& context, Probing& probing, const Yaml& node) {
  const std::string path = node.text().substr(node.text().starts_with('/') ? 1 : 0);
  if (context.package.programs.contains(path)) {
    probing.programs[path] = context.package.programs.at(path);
  } else if (context.tree.has(path) || !context.tree.beneath(path).empty()) {
    probing.programs[path] = context.program(path);
  } else {
    node.fail(path + " does not exist");
  }
  return path;
}

}  // namespace

void read_probing(Context& context) {
  const Yaml node = context.yaml("gavel.yaml")["explain"];
  Package& package = context.package;
  if (!node || package.tests.empty()) return;
  node.allow_keys({"generator", "solution", "calls", "timed_calls", "smallest", "largest"});
  if (!node["generator"] || !node["calls"] || !node["largest"]) {
    node.fail("`explain` needs `generator`, `calls` and `largest`");
  }
  const DeclaredTest& model = package.tests.back();
  if (package.problem.interactor || package.problem.passes > 1 || !model.test.files.empty() ||
      !model.test.arguments.empty()) {
    node.fail("`explain` is for a problem whose tests are just an input and an answer");
  }

  Probing probing{.validators = package.validators,
                  .validator_arguments = model.validator_arguments};
  probing.generator = add_program(context, probing, node["generator"]);
  if (node["solution"]) {
    probing.solver = add_program(context, probing, node["solution"]);
  } else if (model.solver) {
    probing.solver = model.solver->program;
    probing.programs[probing.solver] = package.programs.at(probing.solver);
  } else if (const LabelledSubmission* best = context.fastest_accepted()) {
    probing.solver = "submissions/" + best->path;
    probing.programs[probing.solver] = *best->source;
  } else {
    node.fail("`explain` needs an accepted submission, or a `solution`");
  }
  for (const auto& each : package.validators) {
    probing.programs[each.first] = package.programs.at(each.first);
  }
  for (const LabelledSubmission& each : package.submissions) {
    if (each.source && each.accepted() && probing.witnesses.size() < kMostWitnesses) {
      probing.witnesses.push_back(*each.source);
    }
  }
  probing.calls = read_calls(node["calls"]);
  if (probing.calls.empty()) node.fail("`explain` needs `generator`, `calls` and `largest`");
  probing.timed_calls = read_calls(node["timed_calls"]);
  if (probing.timed_calls.empty()) probing.timed_calls = {probing.calls[0]};
  if (node["smallest"]) probing.smallest = node["smallest"].integer(1, kLargestSize);
  probing.largest = node["largest"].integer(probing.smallest, kLargestSize);
  package.problem.probing = std::move(probing);
}

}  // namespace gavel::icpc
